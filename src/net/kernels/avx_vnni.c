/* The vector kernel for x86-64 with AVX-VNNI but no AVX-512: 16 products and their sums an
 * instruction. */
#include <immintrin.h>

#define VECTOR_BYTES 32
#include "net/kernels/vectors.h"

enum { ROWS = 9, COLUMNS = 1 };

typedef Ints Sums;

INLINED Sums sums_add(Sums sums, Shorts weights, Pair pair) {
    return (Sums)_mm256_dpwssd_avx_epi32((__m256i)sums, (__m256i)weights, _mm256_set1_epi32(pair));
}

INLINED Ints sums_total(Sums sums) {
    return sums;
}
INLINED Floats larger(Floats a, Floats b) {
    return _mm256_max_ps(a, b);
}
INLINED Floats smaller(Floats a, Floats b) {
    return _mm256_min_ps(a, b);
}

#include "net/kernels/vector_kernel.h"

const Kernel KERNEL_AVX_VNNI = VECTOR_KERNEL("avx-vnni");
