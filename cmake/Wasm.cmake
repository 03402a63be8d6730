# Toolchain file: the core as a WebAssembly reactor, with Debian's clang and wasi-libc.
set(CMAKE_SYSTEM_NAME WASI)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
list(APPEND CMAKE_MODULE_PATH "${CMAKE_CURRENT_LIST_DIR}")
set(CMAKE_C_COMPILER clang)
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CMAKE_C_FLAGS_INIT "-msimd128 -mbulk-memory -nostdlibinc -isystem /usr/include/wasm32-wasi")
# Without --stack-first, a stack overflow would overwrite globals instead of trapping.
set(CMAKE_EXE_LINKER_FLAGS_INIT
    "-Qunused-arguments -mexec-model=reactor -Wl,--stack-first,-z,stack-size=1048576,--strip-all")
