# What `cmake --install` and `cpack -G DEB` deliver.
include(GNUInstallDirs)
set(here ${CMAKE_CURRENT_LIST_DIR})

# The program looks for its data relative to itself, in a build folder too.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/diorama)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/resources/samples ${PROJECT_BINARY_DIR}/share/diorama/samples SYMBOLIC COPY_ON_ERROR)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/docs ${PROJECT_BINARY_DIR}/share/diorama/manual SYMBOLIC COPY_ON_ERROR)

# The translations are built into the program.
install(TARGETS diorama DESTINATION bin)
install(DIRECTORY resources/samples resources/examples DESTINATION share/diorama PATTERN generator EXCLUDE)
install(DIRECTORY docs/ DESTINATION share/diorama/manual PATTERN make EXCLUDE)
install(FILES resources/scene.schema.json DESTINATION share/diorama)
install(FILES ${here}/diorama.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${here}/diorama.desktop DESTINATION share/applications)
install(FILES ${here}/diorama.xml DESTINATION share/mime/packages)
install(FILES resources/logo.svg DESTINATION share/icons/hicolor/scalable/apps RENAME diorama.svg)
install(FILES LICENSE DESTINATION share/doc/diorama RENAME copyright)
install(FILES CHANGELOG.md docs/licences.md DESTINATION share/doc/diorama)

# The runtime's package is the very folder that a C++ export carries, so the program writes it.
set(exported ${PROJECT_BINARY_DIR}/runtime-package)
install(CODE "
    file(REMOVE_RECURSE \"${exported}\")
    execute_process(COMMAND \"$<TARGET_FILE:diorama>\" export \"${here}/runtime.scene.json\" --to cpp -o \"${exported}\"
                    OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)")
install(DIRECTORY ${exported}/diorama/ DESTINATION share/diorama/cmake PATTERN exports EXCLUDE)

set(CPACK_PACKAGE_NAME diorama)
set(CPACK_PACKAGE_VENDOR "The Diorama authors")
set(CPACK_PACKAGE_CONTACT ${CPACK_PACKAGE_VENDOR})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "2D scene editor for millions of animated sprites")
set(CPACK_PACKAGE_DESCRIPTION "Edits levels of sprites, tiles, prefabs, physics bodies and filters, and exports\nloader code that draws the same picture in C++ or LOVE.")
set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The linker's list lacks what is loaded at run time, and what the runtime's CMake package needs.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "libbox2d-dev, qt6-qpa-plugins, libegl-mesa0 | libegl-vendor, libgl1, libgl1-mesa-dri, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "love, qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "cmake, g++, make, libglfw3-dev, fonts-noto-cjk")
include(CPack)
