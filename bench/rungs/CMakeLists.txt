add_executable(bench_rungs EXCLUDE_FROM_ALL rungs_bench.c)
set_target_properties(bench_rungs PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}")
target_link_libraries(bench_rungs PRIVATE nefes_engine)
