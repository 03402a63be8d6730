/* What the x86-64 kernels have in common, at whichever VECTOR_BYTES. */
#pragma once

#include <immintrin.h>

#include "net/kernels/vectors.h"

#if VECTOR_BYTES == 64
#define AT_WIDTH(operation) _mm512_##operation
#elif VECTOR_BYTES == 32
#define AT_WIDTH(operation) _mm256_##operation
#else
#define AT_WIDTH(operation) _mm_##operation
#endif

/* The intrinsics' own integer type: __m128i, __m256i or __m512i. */
typedef long long Sums __attribute__((vector_size(VECTOR_BYTES)));

INLINED Ints sums_total(Sums sums) {
    return (Ints)sums;
}
INLINED Floats larger(Floats a, Floats b) {
    return AT_WIDTH(max_ps)(a, b);
}
INLINED Floats smaller(Floats a, Floats b) {
    return AT_WIDTH(min_ps)(a, b);
}
