# What `cmake --install` and the .deb hold.
include(GNUInstallDirs)
find_program(NODE node REQUIRED)

add_custom_command(
  OUTPUT nefes.6.gz
  COMMAND "${NODE}" "${CMAKE_CURRENT_SOURCE_DIR}/manual.mjs" $<TARGET_FILE:nefes> nefes.6.gz
  DEPENDS nefes manual.mjs
  COMMENT "Writing the manual page"
  VERBATIM)
add_custom_target(manual ALL DEPENDS nefes.6.gz)

install(TARGETS nefes)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/nefes.6.gz" DESTINATION "${CMAKE_INSTALL_MANDIR}/man6")
install(FILES completion.bash RENAME nefes
        DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions")
install(FILES nefes.service DESTINATION lib/systemd/system)
install(FILES ../LICENSE RENAME copyright TYPE DOC)
install(FILES ../README.md ../README.az.md TYPE DOC)
install(DIRECTORY ../docs TYPE DOC)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Nəfəs contributors")
set(CPACK_PACKAGE_DESCRIPTION
    "The board game Go in the browser and the terminal: lessons, puzzles, computer\nopponents, game review, online games with friends, and a GTP engine.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# libwebsockets opens this plug-in at run time, where no scan of the binary finds it.
set(CPACK_DEBIAN_PACKAGE_DEPENDS libwebsockets-evlib-uv)
include(CPack)
