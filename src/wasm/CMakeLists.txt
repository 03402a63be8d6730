# core.wasm: every file here, over whichever folders of the core it uses. early.wasm: the same, with
# only the calls that the first screen makes.
include("${PROJECT_SOURCE_DIR}/cmake/Boundary.cmake")
nefes_boundary()
nefes_early_calls()

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(calls OBJECT ${sources})
target_link_libraries(calls PUBLIC boundary)
foreach(folder IN LISTS core)
  if(TARGET nefes_${folder})
    target_link_libraries(calls PUBLIC nefes_${folder})
    # A visit waits for these files, so what no search spends time in is made small.
    if(NOT folder MATCHES "^(rules|tactics|net|search|judge|player|coach|puzzles)$")
      target_compile_options(nefes_${folder} PRIVATE -Os)
    endif()
  endif()
endforeach()
target_compile_options(calls PUBLIC -Os)

add_executable(core "${CMAKE_CURRENT_BINARY_DIR}/wasm/calls.c")
add_executable(early "${CMAKE_CURRENT_BINARY_DIR}/wasm/early_calls.c")
foreach(target core early)
  set_target_properties(${target} PROPERTIES SUFFIX .wasm
                        RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}")
  target_link_libraries(${target} PRIVATE calls)
  target_link_options(${target} PRIVATE LINKER:--compress-relocations)
endforeach()
