# The program: every layer above the library, and the packages that they need.
find_package(PkgConfig REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
pkg_check_modules(packages REQUIRED IMPORTED_TARGET libutf8proc libedit)

file(GLOB layer_sources CONFIGURE_DEPENDS src/text/*.cpp src/table/*.cpp src/match/*.cpp
     src/board/*.cpp src/cli/*.cpp)
list(FILTER layer_sources EXCLUDE REGEX "src/cli/(main|manual)\\.cpp$")
add_library(scorebook_layers STATIC ${layer_sources})
target_include_directories(scorebook_layers PUBLIC src)
target_compile_definitions(scorebook_layers PUBLIC SCOREBOOK_VERSION="${PROJECT_VERSION}")
target_link_libraries(scorebook_layers PUBLIC scorebook nlohmann_json::nlohmann_json
                                              PkgConfig::packages)

file(GLOB english CONFIGURE_DEPENDS locales/en/*.txt)
file(GLOB korean CONFIGURE_DEPENDS locales/ko/*.txt)
scorebook_embed(scorebook_layers english_messages ${english})
scorebook_embed(scorebook_layers korean_messages ${korean})

add_executable(scorebook_program src/cli/main.cpp)
set_target_properties(scorebook_program PROPERTIES OUTPUT_NAME scorebook)
target_link_libraries(scorebook_program PRIVATE scorebook_layers)

add_executable(scorebook_manual src/cli/manual.cpp)
target_link_libraries(scorebook_manual PRIVATE scorebook_layers)
add_custom_command(
  OUTPUT scorebook.1 scorebook.bash
  COMMAND scorebook_manual scorebook.1 scorebook.bash
  DEPENDS scorebook_manual)
add_custom_target(manual ALL DEPENDS scorebook.1 scorebook.bash)
