# words.c includes the page's own strings, as a table.
file(GLOB paths CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/locales/*/*.json")
add_custom_command(OUTPUT strings.inc
  COMMAND "${CMAKE_COMMAND}" "-DLOCALES=${PROJECT_SOURCE_DIR}/locales" -DOUTPUT=strings.inc
          -P "${CMAKE_CURRENT_SOURCE_DIR}/WriteStrings.cmake"
  DEPENDS ${paths} WriteStrings.cmake
  COMMENT "Writing the strings as C" VERBATIM)

nefes_library(words SOURCES words.c strings.inc USES base)
target_include_directories(nefes_words PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
