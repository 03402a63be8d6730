/* Our own network's layers, packed for one kernel. */
#pragma once

#include "net/family.h"
#include "net/nefes/model.h"

typedef struct {
    Shape shape;
    bool reads; /* it takes the planes of net_input_add_reading */
    Convolution stem, tower[2 * MODEL_MAX_BLOCKS];
    Dense pools[MODEL_MAX_BLOCKS / BLOCKS_PER_POOL];
    Dense head, point, hidden, whole;
} NefesWeights;

bool nefes_load(Net *net, const uint8_t *bytes, size_t length, Error *error);
