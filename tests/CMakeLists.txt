find_package(GTest REQUIRED)
include(GoogleTest)

file(GLOB sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${sources})
target_include_directories(test_support PUBLIC . ../src)
target_link_libraries(test_support PUBLIC cli PkgConfig::libzip PkgConfig::sqlite3)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(scorebook_tests ${sources})
target_link_libraries(scorebook_tests PRIVATE test_support GTest::gmock_main)
target_compile_definitions(test_support PUBLIC PROGRAM="$<TARGET_FILE:scorebook_program>"
                                               SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# The code under test is optimised in its own targets. Optimising the tests only slows the build.
target_compile_options(scorebook_tests PRIVATE -O0)
target_precompile_headers(scorebook_tests PRIVATE <gmock/gmock.h>)
add_dependencies(scorebook_tests scorebook_program)
gtest_discover_tests(scorebook_tests DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES PROPERTIES TIMEOUT 600)

add_executable(example ../examples/library/example.cpp)
target_link_libraries(example PRIVATE scorebook)
add_executable(released_headers release/headers.cpp)
target_link_libraries(released_headers PRIVATE scorebook)
add_test(NAME Release.Headers COMMAND released_headers)
