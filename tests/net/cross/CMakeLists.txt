# A project of its own: kernel_check and the core below it, for whatever target it is given.
cmake_minimum_required(VERSION 3.25)
project(kernel_check LANGUAGES C)
get_filename_component(PROJECT_SOURCE_DIR ../../.. ABSOLUTE)
include("${PROJECT_SOURCE_DIR}/cmake/Compiler.cmake")
include("${PROJECT_SOURCE_DIR}/cmake/Targets.cmake")
foreach(folder base rules tactics net)
  add_subdirectory("${PROJECT_SOURCE_DIR}/src/${folder}" ${folder})
endforeach()

add_executable(kernel_check ../kernel_check.c ../tiny_katago.c ../tiny_net.c)
target_include_directories(kernel_check PRIVATE ../..)
target_link_libraries(kernel_check PRIVATE nefes_net)
set_target_properties(kernel_check PROPERTIES SUFFIX "")
