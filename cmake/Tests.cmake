# How tests are registered with CTest.

# The engine preset builds only the program, so its first test builds the others.
if(NEFES_ENGINE_ONLY)
  cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
  add_test(NAME build COMMAND "${CMAKE_COMMAND}" --build "${CMAKE_BINARY_DIR}" --parallel ${cores})
  set_tests_properties(build PROPERTIES FIXTURES_SETUP built)
endif()

# nefes_leave_out(NAME) lists the test FOLDER.NAME as one that this build cannot run.
function(nefes_leave_out name)
  get_filename_component(folder "${CMAKE_CURRENT_SOURCE_DIR}" NAME)
  add_test(NAME ${folder}.${name} COMMAND "${CMAKE_COMMAND}" -E false)
  set_tests_properties(${folder}.${name} PROPERTIES DISABLED ON LABELS left_out)
endfunction()

# nefes_test(NAME [POSIX] [SOURCES file...] [USES folder...] [LINKS library...]) builds NAME_test.c
# as the target and the test FOLDER.NAME. It runs in the folder of its source.
function(nefes_test name)
  cmake_parse_arguments(arg "POSIX" "" "SOURCES;USES;LINKS" ${ARGN})
  if(arg_POSIX AND WIN32)
    nefes_leave_out(${name})
    return()
  endif()
  get_filename_component(folder "${CMAKE_CURRENT_SOURCE_DIR}" NAME)
  list(TRANSFORM arg_USES PREPEND nefes_)
  add_executable(${folder}.${name} ${name}_test.c ${arg_SOURCES})
  target_link_libraries(${folder}.${name} PRIVATE test_support ${arg_USES} ${arg_LINKS})
  add_test(NAME ${folder}.${name} COMMAND ${folder}.${name}
           WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
  set_tests_properties(${folder}.${name} PROPERTIES TIMEOUT 600 FIXTURES_REQUIRED built)
endfunction()

# nefes_cmake_test(NAME [-DNAME=VALUE...]) runs the script NAME.cmake, which may fill ${FOLDER}.
function(nefes_cmake_test name)
  get_filename_component(folder "${CMAKE_CURRENT_SOURCE_DIR}" NAME)
  add_test(NAME ${folder}.${name}
           COMMAND "${CMAKE_COMMAND}" ${ARGN} "-DFOLDER=${CMAKE_CURRENT_BINARY_DIR}/${name}"
                   -P "${CMAKE_CURRENT_SOURCE_DIR}/${name}.cmake")
  set_tests_properties(${folder}.${name} PROPERTIES TIMEOUT 600 FIXTURES_REQUIRED built)
endfunction()

# nefes_script_test(NAME COMMAND...) runs a command in the project's root as the test FOLDER.NAME.
# There $NEFES is the program under sanitizers, and $NEFES_RELEASE is the one that users run.
# Scripts need Node or other tools, so the engine alone goes without them.
function(nefes_script_test name)
  if(NEFES_ENGINE_ONLY)
    nefes_leave_out(${name})
    return()
  endif()
  get_filename_component(folder "${CMAKE_CURRENT_SOURCE_DIR}" NAME)
  add_test(NAME ${folder}.${name} COMMAND ${ARGN} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
  set_tests_properties(${folder}.${name} PROPERTIES TIMEOUT 900
    ENVIRONMENT "NEFES=${CMAKE_BINARY_DIR}/nefes;NEFES_RELEASE=${NEFES_RELEASE_DIR}/nefes")
endfunction()

# nefes_node_test(NAME) runs NAME.test.mjs under Node's test runner.
function(nefes_node_test name)
  nefes_script_test(${name} node --test "${CMAKE_CURRENT_SOURCE_DIR}/${name}.test.mjs")
endfunction()
