# Real records are not ours to ship, so these tests exist only where a copy is at hand.
if(IS_DIRECTORY "$ENV{NEFES_CORPUS}")
  nefes_script_test(records ${CMAKE_COMMAND} -E env "NEFES_CORPUS=$ENV{NEFES_CORPUS}"
                    node --test "${CMAKE_CURRENT_SOURCE_DIR}/records.test.mjs")
endif()
