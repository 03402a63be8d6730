/* The vector kernel for WebAssembly's 128-bit SIMD. */
#include <wasm_simd128.h>

#define VECTOR_BYTES 16
#include "net/kernels/vectors.h"

enum { ROWS = 3, COLUMNS = 2 };

typedef Ints Sums;

INLINED Sums sums_add(Sums sums, Shorts weights, Pair pair) {
    return sums + (Sums)wasm_i32x4_dot_i16x8((v128_t)weights, wasm_i32x4_splat(pair));
}

INLINED Ints sums_total(Sums sums) {
    return sums;
}

/* The "pseudo" forms are one instruction on x86; the true ones take many, for the sake of NaN. */
INLINED Floats larger(Floats a, Floats b) {
    return (Floats)wasm_f32x4_pmax((v128_t)b, (v128_t)a);
}
INLINED Floats smaller(Floats a, Floats b) {
    return (Floats)wasm_f32x4_pmin((v128_t)b, (v128_t)a);
}

#include "net/kernels/vector_kernel.h"

const Kernel KERNEL_WASM = VECTOR_KERNEL("wasm-simd");
