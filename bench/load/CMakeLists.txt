add_executable(bench_load EXCLUDE_FROM_ALL main.c play.c seating.c stored.c target.c wire.c)
target_link_libraries(bench_load PRIVATE nefes_store)
set_target_properties(bench_load PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}")
