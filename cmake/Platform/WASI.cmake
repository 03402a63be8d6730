# CMake before 3.31 does not know this platform.
set(CMAKE_EXECUTABLE_SUFFIX .wasm)
