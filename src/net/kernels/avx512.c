/* The vector kernel for x86-64 with AVX-512: 32 products an instruction, 32 registers. */
#define VECTOR_BYTES 64
#include "net/kernels/x86.h"

enum { ROWS = 9, COLUMNS = 2 };

INLINED Sums sums_add(Sums sums, Shorts weights, Pair pair) {
    return _mm512_add_epi32(sums, _mm512_madd_epi16((__m512i)weights, _mm512_set1_epi32(pair)));
}

#include "net/kernels/vector_kernel.h"

const Kernel KERNEL_AVX512 = VECTOR_KERNEL("avx512");
