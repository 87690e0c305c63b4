# The program: a target for each layer above the library, and the packages that they need.
if(EMSCRIPTEN)
  include(cmake/WasmLibraries.cmake)
else()
  find_package(PkgConfig REQUIRED)
  find_package(Threads REQUIRED)
  find_package(nlohmann_json 3.11 REQUIRED)
  find_package(fmt REQUIRED)
  foreach(package liburiparser libutf8proc zlib libzip expat freexl sqlite3 qrcodegencpp libedit)
    pkg_check_modules(${package} REQUIRED IMPORTED_TARGET ${package})
  endforeach()
  # On Debian 13, its pkg-config file would put minizip's zip.h ahead of libzip's.
  find_library(XLSXWRITER_LIBRARY xlsxwriter REQUIRED)
  add_library(xlsxwriter::xlsxwriter INTERFACE IMPORTED)
  target_link_libraries(xlsxwriter::xlsxwriter INTERFACE "${XLSXWRITER_LIBRARY}")
endif()

# Lets TARGET, and whatever links to it, include each header by its path under src. Nothing else
# of src is on their include path, so an include that goes against the layers fails to build.
function(offer_headers target)
  set(root "${PROJECT_BINARY_DIR}/offered/${target}")
  foreach(header IN LISTS ARGN)
    file(CONFIGURE OUTPUT "${root}/${header}" CONTENT "#include \"${PROJECT_SOURCE_DIR}/src/${header}\"\n")
  endforeach()
  target_include_directories(${target} PUBLIC "${root}")
endfunction()

function(add_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "ON;USES;HIDES")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/${name}/*.cpp)
  file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/src" src/${name}/*.hpp)
  list(FILTER sources EXCLUDE REGEX "src/cli/((main|manual)\\.cpp$|native/|portable/)")
  list(REMOVE_ITEM headers ${layer_HIDES})
  add_library(${name} STATIC ${sources})
  offer_headers(${name} ${headers})
  target_link_libraries(${name} PUBLIC ${layer_ON} PRIVATE ${layer_USES})
endfunction()

add_layer(base ON scorebook fmt::fmt USES Boost::headers PkgConfig::libutf8proc PkgConfig::zlib)
offer_headers(base lib/internal.hpp)
add_layer(play ON base)
add_layer(table ON base USES PkgConfig::libzip PkgConfig::expat PkgConfig::freexl xlsxwriter::xlsxwriter)
add_layer(files ON play table)
add_layer(league ON play)
add_layer(tournament ON league)
add_layer(book ON tournament USES PkgConfig::sqlite3 nlohmann_json::nlohmann_json
          HIDES book/sql.hpp book/changeset.hpp book/effects.hpp book/backup_reader.hpp book/identities.hpp
                book/merging/facts.hpp book/merging/lineage.hpp book/merging/translation.hpp
                book/merging/disputes.hpp book/merging/rivals.hpp)
target_compile_definitions(book PRIVATE SQLITE_ENABLE_SESSION SQLITE_ENABLE_PREUPDATE_HOOK)
add_layer(club ON book files)
add_layer(show ON club nlohmann_json::nlohmann_json USES PkgConfig::qrcodegencpp)
add_layer(acts ON show)
add_layer(api ON acts)
add_layer(cli ON acts)
target_compile_definitions(cli PUBLIC SCOREBOOK_VERSION="${PROJECT_VERSION}")

file(GLOB english CONFIGURE_DEPENDS locales/en/*.txt)
file(GLOB korean CONFIGURE_DEPENDS locales/ko/*.txt)
scorebook_embed(show english_messages ${english})
scorebook_embed(show korean_messages ${korean})
scorebook_embed(files header_words "${PROJECT_SOURCE_DIR}/data/header-words.txt")

if(EMSCRIPTEN)
  include(cmake/WasmHosts.cmake)
  return()
endif()

add_layer(server ON api Threads::Threads USES Boost::headers PkgConfig::liburiparser)
file(GLOB_RECURSE pages CONFIGURE_DEPENDS pages/*)
# The icons that the style sheet names come from Bootstrap's set.
find_path(ICONS trophy.svg PATHS /usr/share/bootstrap-icons/svg REQUIRED)
file(STRINGS pages/styles/frame.css icons REGEX "/svg/")
list(TRANSFORM icons REPLACE ".*/svg/([a-z-]+\\.svg).*" "${ICONS}/\\1")
scorebook_embed(server page_files ${pages} ${icons})
target_sources(cli PRIVATE src/cli/native/host.cpp src/cli/native/serve.cpp src/cli/native/turns.cpp)
target_link_libraries(cli PUBLIC server PRIVATE PkgConfig::libedit)

# Only the linter needs these here.
add_library(wasm_hosts OBJECT EXCLUDE_FROM_ALL src/worker/module.cpp src/cli/portable/host.cpp)
target_link_libraries(wasm_hosts PRIVATE cli)

add_executable(scorebook_program src/cli/main.cpp)
set_target_properties(scorebook_program PROPERTIES OUTPUT_NAME scorebook)
target_link_libraries(scorebook_program PRIVATE cli)

add_executable(scorebook_manual src/cli/manual.cpp)
target_link_libraries(scorebook_manual PRIVATE cli)
add_custom_command(
  OUTPUT scorebook.1 scorebook.bash openapi.json
  COMMAND scorebook_manual scorebook.1 scorebook.bash "${PROJECT_SOURCE_DIR}/docs/openapi.json" openapi.json
  DEPENDS scorebook_manual docs/openapi.json)
add_custom_target(manual ALL DEPENDS scorebook.1 scorebook.bash)
