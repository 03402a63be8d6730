/* The vector kernel for x86-64 with AVX2: 16 products an instruction, 16 registers. */
#include <immintrin.h>

#define VECTOR_BYTES 32
#include "net/kernels/vectors.h"

enum { ROWS = 3, COLUMNS = 2 };

typedef Ints Sums;

INLINED Sums sums_add(Sums sums, Shorts weights, Pair pair) {
    return (Sums)_mm256_add_epi32((__m256i)sums,
                                  _mm256_madd_epi16((__m256i)weights, _mm256_set1_epi32(pair)));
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

const Kernel KERNEL_AVX2 = VECTOR_KERNEL("avx2");
