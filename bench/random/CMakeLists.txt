add_executable(random-player random_player.c)
set_target_properties(random-player PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}")
target_link_libraries(random-player PRIVATE nefes_gtp)
