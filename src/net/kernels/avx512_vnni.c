/* The vector kernel for x86-64 with AVX-512 and VNNI: 32 products and their sums an instruction. */
#define VECTOR_BYTES 64
#include "net/kernels/x86.h"

enum { ROWS = 9, COLUMNS = 2 };

INLINED Sums sums_add(Sums sums, Shorts weights, Pair pair) {
    return _mm512_dpwssd_epi32(sums, (__m512i)weights, _mm512_set1_epi32(pair));
}

#include "net/kernels/vector_kernel.h"

const Kernel KERNEL_AVX512_VNNI = VECTOR_KERNEL("avx512-vnni");
