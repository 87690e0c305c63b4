# Built only on request, by scripts/bench.
enable_language(C)
add_custom_target(benchmarks DEPENDS scorebook_program)

function(add_benchmark source)
  cmake_path(GET source STEM name)
  add_executable(${name} EXCLUDE_FROM_ALL ${source})
  target_link_libraries(${name} PRIVATE ${ARGN})
  add_dependencies(benchmarks ${name})
endfunction()

add_benchmark(make_input.cpp scorebook)
add_benchmark(plain_coin.c)
add_benchmark(plain_bowling.c)
add_benchmark(calibration.cpp scorebook)
find_package(benchmark REQUIRED)
add_benchmark(analysis.cpp scorebook benchmark::benchmark)
