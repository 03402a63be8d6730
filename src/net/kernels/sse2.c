/* The vector kernel for x86-64 without AVX2: SSE2, which every such processor has. */
#include <emmintrin.h>

#define VECTOR_BYTES 16
#include "net/kernels/vectors.h"

enum { ROWS = 3, COLUMNS = 2 };

typedef Ints Sums;

INLINED Sums sums_add(Sums sums, Shorts weights, Pair pair) {
    return (Sums)_mm_add_epi32((__m128i)sums,
                               _mm_madd_epi16((__m128i)weights, _mm_set1_epi32(pair)));
}

INLINED Ints sums_total(Sums sums) {
    return sums;
}
INLINED Floats larger(Floats a, Floats b) {
    return _mm_max_ps(a, b);
}
INLINED Floats smaller(Floats a, Floats b) {
    return _mm_min_ps(a, b);
}

#include "net/kernels/vector_kernel.h"

const Kernel KERNEL_SSE2 = VECTOR_KERNEL("sse2");
