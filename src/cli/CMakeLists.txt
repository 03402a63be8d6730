# Each NAME_command.c defines `const Command NAME_command`, and so becomes `nefes NAME`.
file(GLOB commands CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *_command.c)
if(NEFES_ENGINE_ONLY)
  list(REMOVE_ITEM commands export_command.c serve_command.c)
endif()
list(TRANSFORM commands REPLACE "(.*)\\.c" "COMMAND(\\1)" OUTPUT_VARIABLE entries)
list(JOIN entries "\n" entries)
file(CONFIGURE OUTPUT commands.inc CONTENT "${entries}\n")

add_executable(nefes main.c choices.c command.c ${commands})
set_target_properties(nefes PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}")
target_include_directories(nefes PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
foreach(folder review puzzles files engine words server gtp analysis match terminal)
  if(TARGET nefes_${folder})
    target_link_libraries(nefes PRIVATE nefes_${folder})
  endif()
endforeach()
# It may use any folder. Every C library that we build with has getopt_long.
nefes_check_includes(nefes cli USES ${core} ${native} ${hosting} HEADERS getopt.h)
