# How tests are registered with CTest.
pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)

# nefes_test(NAME [SOURCES file...] [USES folder...] [LINKS library...]) builds NAME_test.c with
# cmocka, as the target and the test FOLDER.NAME. It runs in the folder of its source.
function(nefes_test name)
  cmake_parse_arguments(arg "" "" "SOURCES;USES;LINKS" ${ARGN})
  get_filename_component(folder "${CMAKE_CURRENT_SOURCE_DIR}" NAME)
  list(TRANSFORM arg_USES PREPEND nefes_)
  add_executable(${folder}.${name} ${name}_test.c ${arg_SOURCES})
  target_link_libraries(${folder}.${name} PRIVATE test_support ${arg_USES} ${arg_LINKS})
  add_test(NAME ${folder}.${name} COMMAND ${folder}.${name}
           WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
  set_tests_properties(${folder}.${name} PROPERTIES TIMEOUT 600)
endfunction()

# nefes_script_test(NAME COMMAND...) runs a command in the project's root as the test FOLDER.NAME.
# There $NEFES is the program under sanitizers, and $NEFES_RELEASE is the one that users run.
function(nefes_script_test name)
  get_filename_component(folder "${CMAKE_CURRENT_SOURCE_DIR}" NAME)
  add_test(NAME ${folder}.${name} COMMAND ${ARGN} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
  set_tests_properties(${folder}.${name} PROPERTIES TIMEOUT 900
    ENVIRONMENT "NEFES=${CMAKE_BINARY_DIR}/nefes;NEFES_RELEASE=${NEFES_RELEASE_DIR}/nefes")
endfunction()

# nefes_node_test(NAME) runs NAME.test.mjs under Node's test runner.
function(nefes_node_test name)
  nefes_script_test(${name} node --test "${CMAKE_CURRENT_SOURCE_DIR}/${name}.test.mjs")
endfunction()
