# A libFuzzer target for each parser. ctest runs each briefly; docs/development.md says how to run
# one for longer.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS sources)
  cmake_path(GET source STEM name)
  add_executable(fuzz_${name} ${source})
  target_link_libraries(fuzz_${name} PRIVATE test_support)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  add_test(NAME fuzz.${name} COMMAND fuzz_${name} -seed=1 -max_total_time=5 -max_len=600
                                     -dict=${CMAKE_CURRENT_SOURCE_DIR}/words.dict)
endforeach()
