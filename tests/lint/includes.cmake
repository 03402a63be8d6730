# The check on includes: a small project with our rules, built again after each edit.
cmake_minimum_required(VERSION 3.25)

file(REMOVE_RECURSE "${FOLDER}")
file(WRITE "${FOLDER}/CMakeLists.txt" "cmake_minimum_required(VERSION 3.25)
project(sample C)
include(\"${CMAKE_CURRENT_LIST_DIR}/../../cmake/Targets.cmake\")
nefes_add_folders(src rules)")
file(WRITE "${FOLDER}/src/rules/CMakeLists.txt" "nefes_library(rules SOURCES board.c)")
file(WRITE "${FOLDER}/src/rules/board.c" "int size;")
file(WRITE "${FOLDER}/src/rules/board.h" "")
execute_process(COMMAND "${CMAKE_COMMAND}" -S "${FOLDER}" -B "${FOLDER}/build" -G Ninja
                        "-DCMAKE_C_COMPILER=${COMPILER}" OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)

function(expect_build header wanted_status complaint)
  file(WRITE "${FOLDER}/src/rules/board.h" "${header}\n")
  execute_process(COMMAND "${CMAKE_COMMAND}" --build "${FOLDER}/build" RESULT_VARIABLE status
                  OUTPUT_VARIABLE output ERROR_VARIABLE output)
  if(NOT status EQUAL wanted_status OR NOT output MATCHES "${complaint}")
    message(FATAL_ERROR "With ${header}, the build gave ${status}:\n${output}")
  endif()
endfunction()

expect_build("#include <stdio.h>\n#include \"rules/point.h\"" 0 "Checking the includes")
expect_build("#include \"search/search.h\"" 1 "board.h includes from search")
expect_build("#include \"../search/search.h\"" 1 "board.h includes from \\.\\.")
expect_build("#include <unistd.h>" 1 "board.h includes <unistd.h>")
expect_build("#ifdef _WIN32" 1 "board.h tests _WIN32")
expect_build("" 0 "Checking the includes")
