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

# All folders share one include root, so the compiler alone would let any include any other.
function(nefes_check_includes name)
  file(GLOB_RECURSE files *.c *.h)
  foreach(file IN LISTS files)
    file(STRINGS "${file}" includes REGEX "^#include \"[a-z]+/")
    foreach(include IN LISTS includes)
      string(REGEX REPLACE "^#include \"([a-z]+)/.*" "\\1" folder "${include}")
      if(NOT folder STREQUAL name AND NOT folder IN_LIST ARGN)
        message(FATAL_ERROR "${file} includes from ${folder}, which ${name} does not list in USES")
      endif()
    endforeach()
  endforeach()
endfunction()

# nefes_library(FOLDER SOURCES file... [USES folder...] [LINKS library...]) makes nefes_FOLDER.
function(nefes_library name)
  cmake_parse_arguments(arg "" "" "SOURCES;USES;LINKS" ${ARGN})
  nefes_check_includes(${name} ${arg_USES})
  list(TRANSFORM arg_USES PREPEND nefes_)
  add_library(nefes_${name} STATIC ${arg_SOURCES})
  target_include_directories(nefes_${name} PUBLIC "${PROJECT_SOURCE_DIR}/src")
  target_link_libraries(nefes_${name} PUBLIC ${arg_USES} ${arg_LINKS})
endfunction()
