# Each kernel alone is compiled for its instruction set; kernel.c chooses among them at run time.
set(kernels kernels/scalar.c kernels/winograd.c)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|amd64|AMD64)$")
  list(APPEND kernels kernels/sse2.c kernels/avx2.c kernels/avx_vnni.c kernels/avx512.c
       kernels/avx512_vnni.c)
  set_source_files_properties(kernels/avx2.c PROPERTIES COMPILE_OPTIONS -mavx2)
  set_source_files_properties(kernels/avx_vnni.c PROPERTIES COMPILE_OPTIONS "-mavx2;-mavxvnni")
  set_source_files_properties(kernels/avx512.c PROPERTIES COMPILE_OPTIONS -mavx512bw)
  set_source_files_properties(kernels/avx512_vnni.c PROPERTIES
                              COMPILE_OPTIONS "-mavx512bw;-mavx512vnni")
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "^(aarch64|arm64|ARM64)$" AND CMAKE_SIZEOF_VOID_P EQUAL 8)
  list(APPEND kernels kernels/neon.c)
elseif(CMAKE_SYSTEM_PROCESSOR STREQUAL "wasm32")
  list(APPEND kernels kernels/wasm.c)
endif()

nefes_library(net SOURCES evaluator.c kernel.c komi.c layers.c net.c reading.c ${kernels}
                      katago/forward.c katago/input.c katago/layers.c katago/reader.c
                      katago/weights.c nefes/forward.c nefes/input.c nefes/model.c nefes/weights.c
              USES base rules tactics
              HEADERS arm_neon.h cpuid.h immintrin.h wasm_simd128.h)
# Fusing a multiplication with an addition would round differently on each processor.
target_compile_options(nefes_net PRIVATE -O3 -ffp-contract=off)
if(WIN32)
  # There neither the heap nor, under GCC, the stack is aligned for AVX (GCC's bug 54412).
  target_compile_options(nefes_net PRIVATE -include system/windows/libc.h
    $<IF:$<C_COMPILER_ID:GNU>,-Wa$<COMMA>-muse-unaligned-vector-move,-fmax-type-align=16>)
endif()
