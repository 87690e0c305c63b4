# scorebook_embed(TARGET FUNCTION FILE...) builds text files into TARGET. They are returned by
# `std::span<const EmbeddedFile> scorebook::FUNCTION()`, each under its path within its top folder.
# One from outside the project is under its own folder's name.
if(CMAKE_SCRIPT_MODE_FILE)
  set(entries "")
  foreach(path IN LISTS FILES)
    file(READ "${path}" content)
    cmake_path(RELATIVE_PATH path BASE_DIRECTORY "${ROOT}")
    string(REGEX MATCH "/(.*)" name "${path}")
    set(name "${CMAKE_MATCH_1}")
    if(path MATCHES "^\\.\\./.*/([^/]+/[^/]+)$")
      set(name "${CMAKE_MATCH_1}")
    endif()
    string(APPEND entries "    {\"${name}\", R\"embedded(${content})embedded\"sv},\n")
  endforeach()
  file(WRITE "${OUTPUT}" "#include \"${ROOT}/src/lib/core/catalogue.hpp\"
namespace scorebook {
std::span<const EmbeddedFile> ${FUNCTION}() {
  using namespace std::literals;
  static constexpr EmbeddedFile files[] = {
${entries}  };
  return files;
}
}  // namespace scorebook
")
  return()
endif()

function(scorebook_embed target function)
  set(output "${CMAKE_CURRENT_BINARY_DIR}/embedded/${function}.cpp")
  add_custom_command(
    OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" "-DOUTPUT=${output}" "-DFUNCTION=${function}" "-DROOT=${PROJECT_SOURCE_DIR}" "-DFILES=${ARGN}" -P
            "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
    DEPENDS ${ARGN} "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
    VERBATIM)
  target_sources(${target} PRIVATE "${output}")
  set_source_files_properties("${output}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
