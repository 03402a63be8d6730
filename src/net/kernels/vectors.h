/* Vectors of VECTOR_BYTES, which the including kernel defines, in the notation of GCC and Clang. */
#pragma once

#include <stdint.h>

enum { LANES = VECTOR_BYTES / 4 };

typedef float Floats __attribute__((vector_size(VECTOR_BYTES), may_alias));
typedef int32_t Ints __attribute__((vector_size(VECTOR_BYTES), may_alias));

/* Unsigned, so that a sum may wrap on its way to a result that fits. */
typedef uint32_t Bits __attribute__((vector_size(VECTOR_BYTES), may_alias));
typedef uint16_t Shorts __attribute__((vector_size(VECTOR_BYTES), may_alias));
typedef uint16_t FewShorts __attribute__((vector_size(VECTOR_BYTES / 2), may_alias));

/* Two neighbouring int16, read as one. */
typedef int32_t Pair __attribute__((may_alias));

/* Small arrays of vectors stay in registers only if their loops and functions dissolve. */
#ifdef __clang__
#define UNROLLED _Pragma("clang loop unroll(full)")
#else
#define UNROLLED _Pragma("GCC unroll 16")
#endif
#define NOT_UNROLLED _Pragma("GCC unroll 1")
#define INLINED static inline __attribute__((always_inline))
