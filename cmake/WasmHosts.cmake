# The two WebAssembly hosts: the browser's module, and the command line for Node.
# Above -O1 the link runs Binaryen, which takes a minute. That is worth it only for what phones
# download.
add_link_options(-O1 -sASSERTIONS=0 -sEXPORT_ES6 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB -sDYNAMIC_EXECUTION=0
                 -Wno-version-check)

add_executable(module src/worker/module.cpp)
set_target_properties(module PROPERTIES OUTPUT_NAME scorebook)
target_link_libraries(module PRIVATE api)
target_link_options(
  module PRIVATE -Oz --no-entry -sMAXIMUM_MEMORY=1GB -sENVIRONMENT=web,worker -sEXPORTED_FUNCTIONS=_scorebook_answer,_malloc,_free
  -sEXPORTED_RUNTIME_METHODS=FS,HEAPU8,UTF8ToString)

set(imports "${PROJECT_SOURCE_DIR}/app/npm/imports.js")
target_sources(cli PRIVATE src/cli/portable/host.cpp)
add_executable(program src/cli/main.cpp)
set_target_properties(program PROPERTIES LINK_DEPENDS "${imports}")
target_link_libraries(program PRIVATE cli)
target_link_options(program PRIVATE -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME
                    -sEXPORTED_RUNTIME_METHODS=FS,ENV "--js-library=${imports}")
