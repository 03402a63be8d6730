# core.wasm: every file here, over whichever folders of the core it uses.
include("${PROJECT_SOURCE_DIR}/cmake/Boundary.cmake")
nefes_boundary()

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(core ${sources} "${CMAKE_CURRENT_BINARY_DIR}/wasm/calls.c")
set_target_properties(core PROPERTIES SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}")
target_link_libraries(core PRIVATE boundary)
foreach(folder IN LISTS core)
  if(TARGET nefes_${folder})
    target_link_libraries(core PRIVATE nefes_${folder})
  endif()
endforeach()

# A first visit waits for this file, so what no search spends time in is made small.
foreach(target core nefes_base nefes_sgf nefes_lessons nefes_review)
  target_compile_options(${target} PRIVATE -Os)
endforeach()
target_link_options(core PRIVATE LINKER:--compress-relocations)
