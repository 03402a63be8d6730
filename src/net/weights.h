/* What a Net holds: its layers, packed for one kernel. Private to src/net. */
#pragma once

#include "net/kernel.h"
#include "net/net.h"

struct Net {
    const Kernel *kernel;
    Shape shape;
    Convolution stem, tower[2 * MODEL_MAX_BLOCKS];
    Dense pools[MODEL_MAX_BLOCKS / BLOCKS_PER_POOL];
    Dense head, point, hidden, whole;
};
