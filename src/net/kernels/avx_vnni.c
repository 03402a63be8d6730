/* The vector kernel for x86-64 with AVX-VNNI but no AVX-512: 16 products and their sums an
 * instruction. */
#define VECTOR_BYTES 32
#include "net/kernels/x86.h"

enum { ROWS = 9, COLUMNS = 1 };

INLINED Sums sums_add(Sums sums, Shorts weights, Pair pair) {
    return _mm256_dpwssd_avx_epi32(sums, (__m256i)weights, _mm256_set1_epi32(pair));
}

#include "net/kernels/vector_kernel.h"

const Kernel KERNEL_AVX_VNNI = VECTOR_KERNEL("avx-vnni");
