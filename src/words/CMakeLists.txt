pkg_check_modules(jansson REQUIRED IMPORTED_TARGET jansson)
nefes_library(words SOURCES words.c USES base LINKS PkgConfig::jansson)

# words.c includes the page's own strings.
file(GLOB paths CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/locales/*/*.json")
foreach(path IN LISTS paths)
  string(REGEX MATCH "([^/]+)/([^/]+)\\.json$" name "${path}")
  string(MAKE_C_IDENTIFIER "strings_${name}" symbol)
  string(APPEND entries
         "STRINGS(${symbol}, \"${CMAKE_MATCH_1}\", \"${CMAKE_MATCH_2}\", \"${path}\")\n")
endforeach()
set_source_files_properties(words.c PROPERTIES OBJECT_DEPENDS "${paths}")
file(CONFIGURE OUTPUT strings.inc CONTENT "${entries}")
target_include_directories(nefes_words PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
