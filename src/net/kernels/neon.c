/* The vector kernel for 64-bit ARM, in the NEON that every such processor has. */
#include <arm_neon.h>

#define VECTOR_BYTES 16
#include "net/kernels/vectors.h"

enum { ROWS = 3, COLUMNS = 2 };

/* NEON does not add neighbouring products, so they are summed apart and joined at the end. */
typedef struct {
    int32x4_t low, high;
} Sums;

INLINED Sums sums_add(Sums sums, Shorts weights, Pair pair) {
    int16x8_t a = (int16x8_t)weights;
    int16x8_t b = vreinterpretq_s16_s32(vdupq_n_s32(pair));
    return (Sums){vmlal_s16(sums.low, vget_low_s16(a), vget_low_s16(b)),
                  vmlal_high_s16(sums.high, a, b)};
}

INLINED Ints sums_total(Sums sums) {
    return (Ints)vpaddq_s32(sums.low, sums.high);
}
INLINED Floats larger(Floats a, Floats b) {
    return (Floats)vmaxq_f32((float32x4_t)a, (float32x4_t)b);
}
INLINED Floats smaller(Floats a, Floats b) {
    return (Floats)vminq_f32((float32x4_t)a, (float32x4_t)b);
}

#include "net/kernels/vector_kernel.h"

const Kernel KERNEL_NEON = VECTOR_KERNEL("neon");
