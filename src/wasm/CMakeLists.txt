# core.wasm: every file here, over whichever folders of the core it uses.
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(core ${sources})
set_target_properties(core PROPERTIES SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}")
foreach(folder IN LISTS core)
  if(TARGET nefes_${folder})
    target_link_libraries(core PRIVATE nefes_${folder})
  endif()
endforeach()
