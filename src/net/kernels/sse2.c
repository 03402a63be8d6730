/* The vector kernel for x86-64 without AVX2: SSE2, which every such processor has. */
#define VECTOR_BYTES 16
#include "net/kernels/x86.h"

enum { ROWS = 5, COLUMNS = 2 };

INLINED Sums sums_add(Sums sums, Shorts weights, Pair pair) {
    return _mm_add_epi32(sums, _mm_madd_epi16((__m128i)weights, _mm_set1_epi32(pair)));
}

#include "net/kernels/vector_kernel.h"

const Kernel KERNEL_SSE2 = VECTOR_KERNEL("sse2");
