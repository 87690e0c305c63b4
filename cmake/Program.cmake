# The program: every layer above the library, and the packages that they need.
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
pkg_check_modules(shared_packages REQUIRED IMPORTED_TARGET libzip xlsxwriter)

# Loading a shared library takes longer than `coin` takes to answer, so a release links statically
# whatever has an archive. Packagers who prefer shared libraries can turn this off.
string(COMPARE EQUAL "${CMAKE_BUILD_TYPE}" Release is_release)
option(SCOREBOOK_STATIC "Link archives where there are any, for a quick start" ${is_release})
set(packages edit tinfo bsd md utf8proc expat SQLiteCpp sqlite3 qrcodegencpp)
block(PROPAGATE package_files)
  if(SCOREBOOK_STATIC)
    set(CMAKE_FIND_LIBRARY_SUFFIXES .a .so)
  endif()
  foreach(name IN LISTS packages)
    find_library(${name}_file ${name} REQUIRED)
    list(APPEND package_files "${${name}_file}")
  endforeach()
endblock()

file(GLOB layer_sources CONFIGURE_DEPENDS src/text/*.cpp src/table/*.cpp src/match/*.cpp
     src/board/*.cpp src/audit/*.cpp src/book/*.cpp src/web/*.cpp src/cli/*.cpp)
list(FILTER layer_sources EXCLUDE REGEX "src/cli/(main|manual|lazy_libraries)\\.cpp$")
add_library(scorebook_layers STATIC ${layer_sources})
target_include_directories(scorebook_layers PUBLIC src)
target_compile_definitions(scorebook_layers PUBLIC SCOREBOOK_VERSION="${PROJECT_VERSION}")
target_link_libraries(scorebook_layers PUBLIC scorebook nlohmann_json::nlohmann_json Boost::headers Threads::Threads
                                              PkgConfig::shared_packages ${package_files})

file(GLOB english CONFIGURE_DEPENDS locales/en/*.txt)
file(GLOB korean CONFIGURE_DEPENDS locales/ko/*.txt)
file(GLOB pages CONFIGURE_DEPENDS pages/*)
scorebook_embed(scorebook_layers page_files ${pages})
scorebook_embed(scorebook_layers english_messages ${english})
scorebook_embed(scorebook_layers korean_messages ${korean})

add_executable(scorebook_program src/cli/main.cpp)
set_target_properties(scorebook_program PROPERTIES OUTPUT_NAME scorebook)
target_link_libraries(scorebook_program PRIVATE scorebook_layers)

add_library(lazy_libraries OBJECT EXCLUDE_FROM_ALL src/cli/lazy_libraries.cpp)
target_link_libraries(lazy_libraries PRIVATE scorebook_layers ${CMAKE_DL_LIBS})
foreach(name zip xlsxwriter)
  file(REAL_PATH "${pkgcfg_lib_shared_packages_${name}}" path)
  string(REGEX MATCH "lib${name}\\.so\\.([0-9]+)" soname "${path}")
  list(APPEND lazy_packages "lib${name}${CMAKE_MATCH_1}")
  string(TOUPPER "lib${name}" macro)
  target_compile_definitions(lazy_libraries PRIVATE ${macro}="${soname}")
endforeach()
if(SCOREBOOK_STATIC)
  target_link_libraries(scorebook_program PRIVATE lazy_libraries)
  target_link_options(scorebook_program PRIVATE -static-libstdc++ -static-libgcc LINKER:--as-needed)
  list(JOIN lazy_packages ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
endif()

add_executable(scorebook_manual src/cli/manual.cpp)
target_link_libraries(scorebook_manual PRIVATE scorebook_layers)
add_custom_command(
  OUTPUT scorebook.1 scorebook.bash
  COMMAND scorebook_manual scorebook.1 scorebook.bash
  DEPENDS scorebook_manual)
add_custom_target(manual ALL DEPENDS scorebook.1 scorebook.bash)
