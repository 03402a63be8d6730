/* The vector kernel for x86-64 with AVX2: 16 products an instruction, 16 registers. */
#define VECTOR_BYTES 32
#include "net/kernels/x86.h"

enum { ROWS = 5, COLUMNS = 2 };

INLINED Sums sums_add(Sums sums, Shorts weights, Pair pair) {
    return _mm256_add_epi32(sums, _mm256_madd_epi16((__m256i)weights, _mm256_set1_epi32(pair)));
}

#include "net/kernels/vector_kernel.h"

const Kernel KERNEL_AVX2 = VECTOR_KERNEL("avx2");
