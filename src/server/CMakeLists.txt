pkg_check_modules(transport REQUIRED IMPORTED_TARGET libwebsockets libuv jansson libcrypto zlib)

# The page's file names are known only once it is built, so they are listed on every build.
set(page_files "${CMAKE_CURRENT_BINARY_DIR}/page_files.c")
add_custom_target(page_files
  COMMAND "${CMAKE_COMMAND}" "-DPAGE=${NEFES_PAGE_DIR}" "-DMODEL=${NEFES_MODEL}"
          "-DLARGE_MODEL=${NEFES_LARGE_MODEL}"
          "-DOUTPUT=${page_files}" -P "${CMAKE_CURRENT_SOURCE_DIR}/page/EmbedPage.cmake"
  BYPRODUCTS "${page_files}" COMMENT "Listing the page's files" VERBATIM)
if(NEFES_RELEASE_DIR STREQUAL CMAKE_BINARY_DIR AND EXISTS "${PROJECT_SOURCE_DIR}/web/CMakeLists.txt")
  add_dependencies(page_files page)
endif()

# Each subfolder includes only from those listed before it.
nefes_library(server
  SOURCES monitor/log.c monitor/metrics.c
          limits/address.c limits/guard.c
          page/branding.c page/page.c page/publication.c page/template.c "${page_files}"
          protocol/fields.c protocol/message.c protocol/request.c protocol/room_message.c
          protocol/room_request.c protocol/secret.c protocol/settings.c
          games/client.c games/heartbeat.c games/live_game.c games/pending.c games/presence.c
          games/registry.c games/thinking.c
          rooms/attendance.c rooms/boards.c rooms/directory.c rooms/live_room.c
          hub/codes.c hub/desk.c hub/hub.c hub/lobby.c
          http/http.c http/routes.c http/site.c
          socket/connection.c socket/listener.c socket/raw.c socket/transport.c
          socket/websocket.c
          export.c server.c
  USES base rules judge play player sgf system engine online rooms store
  LINKS PkgConfig::transport)
