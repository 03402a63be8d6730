/* The vector kernel for x86-64 with AVX-512 and VNNI: 32 products and their sums an instruction. */
#include <immintrin.h>

#define VECTOR_BYTES 64
#include "net/kernels/vectors.h"

enum { ROWS = 9, COLUMNS = 2 };

typedef Ints Sums;

INLINED Sums sums_add(Sums sums, Shorts weights, Pair pair) {
    return (Sums)_mm512_dpwssd_epi32((__m512i)sums, (__m512i)weights, _mm512_set1_epi32(pair));
}

INLINED Ints sums_total(Sums sums) {
    return sums;
}
INLINED Floats larger(Floats a, Floats b) {
    return _mm512_max_ps(a, b);
}
INLINED Floats smaller(Floats a, Floats b) {
    return _mm512_min_ps(a, b);
}

#include "net/kernels/vector_kernel.h"

const Kernel KERNEL_AVX512 = VECTOR_KERNEL("avx512");
