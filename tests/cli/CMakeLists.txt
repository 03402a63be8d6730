nefes_node_test(usage)
nefes_node_test(puzzles)
if(NEFES_ENGINE_ONLY) # the whole build has Node's tests of each command
  nefes_cmake_test(commands "-DNEFES=$<TARGET_FILE:nefes>"
                   "-DEMULATOR=${CMAKE_CROSSCOMPILING_EMULATOR}")
endif()
