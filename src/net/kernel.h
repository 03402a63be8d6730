/* The one interface behind which the network's arithmetic is done, once an instruction set. */
#pragma once

#include "net/layers.h"

/* One convolution to do: output = layer(input) + skip, raised to the layer's floor. */
typedef struct {
    int size; /* of the board */
    const float *input;
    const float *skip; /* NULL for none; may be `output` */
    float *output;
    void *scratch;
} Job;

typedef struct Kernel Kernel;
struct Kernel {
    const char *name;
    int panel; /* output channels that are computed together, and so packed together */

    size_t (*filter_bytes)(const Convolution *layer);
    void (*pack)(const Kernel *kernel, Convolution *layer, int output, const Filter *filter);
    size_t (*scratch_bytes)(int channels);
    void (*convolve)(const Convolution *layer, const Job *job);

    /* Applies `layer` to each of `rows` padded rows. */
    void (*dense)(const Dense *layer, const float *input, int rows, float *output);
    void (*activate)(const Activation *layer, const float *input, int rows, float *output);

    /* Adds `count` values, a whole number of blocks, to `sums`. */
    void (*add)(float *sums, const float *values, int count);
};

/* Gives a layer whose shape is set zero weights; false when out of memory. */
bool convolution_init(Convolution *layer, const Kernel *kernel, Arena *arena);

/* The kernels that this processor can run, fastest first; NULL after the last. */
const Kernel *kernel_at(int index);

/* Each exists only where its instruction set does. */
extern const Kernel KERNEL_SCALAR, KERNEL_SSE2, KERNEL_AVX2, KERNEL_AVX_VNNI, KERNEL_AVX512,
    KERNEL_AVX512_VNNI, KERNEL_NEON, KERNEL_WASM;
