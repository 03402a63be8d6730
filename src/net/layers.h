/* The kinds of layer, laid out for the kernels, and the memory that they live in.
 *
 * Activations are floats, [point][channel]. Channels are padded with zeros to whole blocks, and
 * every array starts on a cache line, so that no kernel needs a loop for leftovers. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { CHANNEL_BLOCK = 32, CACHE_LINE = 64, FILTER_TAPS = 9, MAX_CHANNELS = 1024 };

/* 3×3 with zero padding, or 1×1; then bias, skip connection and floor. */
typedef struct {
    int inputs, outputs; /* padded */
    bool is_pointwise;
    float floor;   /* no output is lower: 0 makes a ReLU, -INFINITY nothing */
    void *filters; /* as the kernel packed them */
    float *bias;
} Convolution;

typedef struct {
    int inputs, outputs; /* not padded */
    float floor;
    float *weights; /* [input][padded output] */
    float *bias;
} Dense;

typedef enum { CURVE_IDENTITY, CURVE_RELU, CURVE_MISH } Curve;

/* curve(x × scale + shift), channel by channel. */
typedef struct {
    int channels; /* not padded */
    Curve curve;
    float *scale, *shift;
} Activation;

/* All the weights of one output channel, [tap][input]; zero beyond the layer's own inputs. */
typedef struct {
    float taps[FILTER_TAPS][MAX_CHANNELS];
} Filter;

static inline int round_up(int count, int step) {
    return (count + step - 1) / step * step;
}
static inline int padded(int channels) {
    return round_up(channels, CHANNEL_BLOCK);
}
static inline int convolution_taps(const Convolution *layer) {
    return layer->is_pointwise ? 1 : FILTER_TAPS;
}

/* Allocations that are released together. A zeroed Arena is empty. */
typedef struct {
    void *newest; /* each allocation's first line points to the one before */
    bool failed;
} Arena;

/* Zeroed and aligned to a cache line; or NULL, with `failed` set. */
void *arena_take(Arena *arena, size_t bytes);
float *arena_floats(Arena *arena, int rows, int columns);
void arena_free(Arena *arena);

/* With zero weights; false when out of memory. */
bool dense_init(Dense *layer, Arena *arena, int inputs, int outputs, float floor);

/* Each channel's mean and maximum over `rows` padded rows. */
void pool_channels(const float *input, int rows, int channels, float *mean, float *most);

/* Adds `shift` to each of `rows` padded rows. */
void shift_channels(float *values, int rows, int channels, const float *shift);
