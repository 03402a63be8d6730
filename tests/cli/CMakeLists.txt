nefes_node_test(usage)
nefes_cmake_test(commands "-DNEFES=$<TARGET_FILE:nefes>" "-DEMULATOR=${CMAKE_CROSSCOMPILING_EMULATOR}")
