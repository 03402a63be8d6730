pkg_check_modules(transport REQUIRED IMPORTED_TARGET libwebsockets libuv jansson libcrypto)

# The page's file names are known only once it is built, so they are listed on every build.
set(page_files "${CMAKE_CURRENT_BINARY_DIR}/page_files.c")
add_custom_target(page_files
  COMMAND "${CMAKE_COMMAND}" "-DPAGE=${NEFES_PAGE_DIR}" "-DMODEL=${NEFES_MODEL}"
          "-DOUTPUT=${page_files}" -P "${CMAKE_CURRENT_SOURCE_DIR}/EmbedPage.cmake"
  BYPRODUCTS "${page_files}" COMMENT "Listing the page's files" VERBATIM)
if(NEFES_RELEASE_DIR STREQUAL CMAKE_BINARY_DIR AND EXISTS "${PROJECT_SOURCE_DIR}/web/CMakeLists.txt")
  add_dependencies(page_files page)
endif()

nefes_library(server
  SOURCES address.c client.c connection.c errand.c export.c guard.c http.c hub.c listener.c
          lobby.c log.c message.c metrics.c page.c presence.c request.c room.c routes.c secret.c
          server.c site.c transport.c websocket.c "${page_files}"
  USES base rules system engine online store
  LINKS PkgConfig::transport)
