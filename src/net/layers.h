/* The two kinds of layer, laid out for the kernels.
 *
 * Activations are floats, [point][channel]. Channels are padded with zeros to whole blocks, and
 * every array starts on a cache line, so that no kernel needs a loop for leftovers. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "net/model.h"

enum { CHANNEL_BLOCK = 32, CACHE_LINE = 64 };

/* 3×3 with zero padding, then bias, skip connection and ReLU. */
typedef struct {
    int inputs, outputs; /* padded */
    void *filters;       /* as the kernel packed them */
    float *bias;
} Convolution;

typedef struct {
    int inputs, outputs; /* not padded */
    float floor;         /* no output is lower: 0 makes a ReLU, -INFINITY nothing */
    float *weights;      /* [input][padded output] */
    float *bias;
} Dense;

/* All the weights of one output channel, [tap][input]; zero beyond the layer's own inputs. */
typedef struct {
    float taps[FILTER_TAPS][MODEL_MAX_WIDTH];
} Filter;

static inline int round_up(int count, int step) {
    return (count + step - 1) / step * step;
}
static inline int padded(int channels) {
    return round_up(channels, CHANNEL_BLOCK);
}

/* Zeroed and aligned to a cache line, or NULL. Release it with free(). */
void *lines_new(size_t bytes);
float *floats_new(int rows, int columns);
