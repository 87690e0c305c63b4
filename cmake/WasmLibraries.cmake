# The packages that scripts/emscripten.sh builds into WASM_LIBRARIES, under their native names.
function(wasm_package name)
  add_library(${name} INTERFACE IMPORTED)
  list(TRANSFORM ARGN REPLACE "(.+)" "${WASM_LIBRARIES}/lib/lib\\1.a")
  target_link_libraries(${name} INTERFACE ${ARGN})
  target_include_directories(${name} INTERFACE "${WASM_LIBRARIES}/include")
endfunction()

wasm_package(PkgConfig::libutf8proc utf8proc)
wasm_package(PkgConfig::libzip zip z)
wasm_package(PkgConfig::expat expat)
wasm_package(PkgConfig::freexl freexl)
wasm_package(xlsxwriter::xlsxwriter xlsxwriter z)
wasm_package(PkgConfig::sqlite3 sqlite3)
wasm_package(nlohmann_json::nlohmann_json)
wasm_package(fmt::fmt)
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)
# Counts have 64 bits, and one that indexes memory always fits its 32.
add_compile_options(-Wno-shorten-64-to-32)
