# Self-play. Players need none of it, so the release tree builds it only when train/run asks.
file(GLOB sources CONFIGURE_DEPENDS selfplay/*.c)

# For the tests and the linter, built like any other folder.
add_library(nefes_selfplay STATIC EXCLUDE_FROM_ALL ${sources})
target_include_directories(nefes_selfplay PUBLIC .)
target_link_libraries(nefes_selfplay PUBLIC nefes_net Threads::Threads)

# For Python. The core's sources are compiled in again: position-independent, optimised across
# files, and without the sanitizers, which cannot be loaded into another program.
file(GLOB core CONFIGURE_DEPENDS ../src/base/*.c ../src/rules/*.c ../src/tactics/*.c)
add_library(selfplay MODULE ${sources} ${core} ../src/net/reading.c ../src/net/nefes/input.c)
target_include_directories(selfplay PRIVATE . ../src)
target_compile_options(selfplay PRIVATE -O3 -flto -fno-math-errno -fno-sanitize=all)
target_link_options(selfplay PRIVATE -O3 -flto -fno-sanitize=all LINKER:--no-undefined
                    $<$<C_COMPILER_ID:Clang>:-fuse-ld=lld>)
target_link_libraries(selfplay PRIVATE m Threads::Threads)
set_target_properties(selfplay PROPERTIES C_VISIBILITY_PRESET hidden EXPORT_COMPILE_COMMANDS OFF
                      EXCLUDE_FROM_ALL $<NOT:$<BOOL:${NEFES_TESTS}>>)

add_executable(probe EXCLUDE_FROM_ALL probe.c)
target_link_libraries(probe PRIVATE nefes_engine)

add_executable(label label.c)
target_link_libraries(label PRIVATE nefes_selfplay nefes_engine)
set_target_properties(label PROPERTIES EXCLUDE_FROM_ALL $<NOT:$<BOOL:${NEFES_TESTS}>>)
