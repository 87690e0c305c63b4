# `cmake --install` and the Debian package.
include(CMakePackageConfigHelpers)
set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/scorebook")

install(TARGETS scorebook EXPORT scorebook)
install(DIRECTORY include/scorebook TYPE INCLUDE)
install(EXPORT scorebook NAMESPACE scorebook:: FILE scorebookConfig.cmake DESTINATION "${package_dir}")
write_basic_package_version_file(scorebookConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${PROJECT_BINARY_DIR}/scorebookConfigVersion.cmake" DESTINATION "${package_dir}")
install(FILES LICENSE TYPE DOC RENAME copyright)

if(SCOREBOOK_PROGRAM)
  install(TARGETS scorebook_program)
  install(FILES build/app/scorebook.js build/app/scorebook.wasm
          DESTINATION "${CMAKE_INSTALL_DATADIR}/scorebook" OPTIONAL)
  install(FILES "${PROJECT_BINARY_DIR}/scorebook.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
  install(FILES "${PROJECT_BINARY_DIR}/scorebook.bash" RENAME scorebook
          DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions")
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Scorebook authors")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
