cmake_minimum_required(VERSION 3.25)
project(nefes VERSION 1.0.0 DESCRIPTION "Learn and play Go" LANGUAGES C)

option(NEFES_TESTS "Build the tests" OFF)
set(NEFES_SANITIZE "" CACHE STRING "Sanitizers to build with, as for -fsanitize=")
set(NEFES_RELEASE_DIR "${CMAKE_BINARY_DIR}" CACHE PATH
    "The build tree that makes the page; other trees borrow it from there")
set(NEFES_PAGE_DIR "${NEFES_RELEASE_DIR}/page")
set(NEFES_MODEL "${PROJECT_SOURCE_DIR}/models/b10c64.bin")

include(cmake/Compiler.cmake)
include(cmake/Targets.cmake)

set(core base rules sgf tactics net search judge player coach puzzles lessons review)
if(CMAKE_SYSTEM_NAME STREQUAL "WASI")
  nefes_add_folders(src ${core} wasm)
  return()
endif()

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
nefes_add_folders(src ${core} system files engine words online store server gtp match terminal cli)
if(NEFES_RELEASE_DIR STREQUAL CMAKE_BINARY_DIR)
  nefes_add_folders(. web packaging)
endif()

if(NEFES_TESTS)
  enable_testing()
  include(cmake/Tests.cmake)
  nefes_add_folders(tests *)
endif()
nefes_add_folders(. bench/* tools/* train)
