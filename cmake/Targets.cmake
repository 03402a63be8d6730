# One library a folder, with its dependencies enforced.

# nefes_add_folders(PARENT PATTERN...) adds each matching folder that has a CMakeLists.txt.
function(nefes_add_folders parent)
  foreach(pattern IN LISTS ARGN)
    file(GLOB lists CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}"
         "${PROJECT_SOURCE_DIR}/${parent}/${pattern}/CMakeLists.txt")
    foreach(list IN LISTS lists)
      get_filename_component(folder "${list}" DIRECTORY)
      add_subdirectory("${folder}")
    endforeach()
  endforeach()
endfunction()

# nefes_check_includes(TARGET FOLDER [USES folder...] [HEADERS header...]) has CheckIncludes.cmake
# read this folder and those below it before TARGET is built, whenever a file there has changed.
function(nefes_check_includes target folder)
  cmake_parse_arguments(arg "" "" "USES;HEADERS" ${ARGN})
  set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/CheckIncludes.cmake")
  file(GLOB_RECURSE files CONFIGURE_DEPENDS *.c *.h)
  add_custom_command(OUTPUT includes.checked
    COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}" "-DUSES=${arg_USES}"
            "-DHEADERS=${arg_HEADERS}" -P "${script}"
    COMMAND "${CMAKE_COMMAND}" -E touch includes.checked
    DEPENDS ${files} "${script}" CMakeLists.txt
    COMMENT "Checking the includes of src/${folder}" VERBATIM)
  add_custom_target(${folder}_includes DEPENDS includes.checked)
  add_dependencies(${target} ${folder}_includes)
endfunction()

# nefes_library(FOLDER SOURCES file... [USES folder...] [LINKS library...] [HEADERS header...])
# makes nefes_FOLDER. HEADERS are those that it needs beyond the C standard's.
function(nefes_library name)
  cmake_parse_arguments(arg "" "" "SOURCES;USES;LINKS;HEADERS" ${ARGN})
  add_library(nefes_${name} STATIC ${arg_SOURCES})
  nefes_check_includes(nefes_${name} ${name} USES ${arg_USES} HEADERS ${arg_HEADERS})
  list(TRANSFORM arg_USES PREPEND nefes_)
  target_include_directories(nefes_${name} PUBLIC "${PROJECT_SOURCE_DIR}/src")
  target_link_libraries(nefes_${name} PUBLIC ${arg_USES} ${arg_LINKS})
endfunction()
