/* Takes filters to the frequency domain and rounds them to int16, once, when a network loads. */
#include "net/kernels/winograd.h"

#include <math.h>
#include <string.h>

static const float G[WINDOW][3] = {
    {1.0f / 2, 0, 0},
    {-1.0f / 2, -1.0f / 2, -1.0f / 2},
    {-1.0f / 6, 1.0f / 6, -1.0f / 6},
    {1.0f / 6, 1.0f / 3, 2.0f / 3},
    {0, 0, 1},
};

/* An input at frequency (i, j) is at most GAIN[i] × GAIN[j] / 2 times LEVELS. These are the sums of
 * magnitudes in the rows of Bᵀ; the second is one more, because its signs do not balance. */
static const int GAIN[WINDOW] = {6, 5, 6, 2, 6};

size_t winograd_filter_bytes(const Convolution *layer) {
    return (layer->is_pointwise ? 1 : FREQUENCIES) * slab_bytes(layer, layer->outputs) +
           slab_bytes(layer, CHANNEL_BLOCK); /* for the look ahead from the last slab */
}

size_t winograd_scratch_bytes(int channels) {
    return sizeof(Scratch) +
           sizeof(Cell) * (size_t)(channels / CHANNEL_BLOCK * FREQUENCIES * MAX_TILES);
}

static void blend(const float mix[3], const float *first, const float *second, const float *third,
                  int count, float *restrict result) {
    for (int i = 0; i < count; i++)
        result[i] = mix[0] * first[i] + mix[1] * second[i] + mix[2] * third[i];
}

/* The finest step at which each weight fits int16, and their sum over any input fits int32. */
static float finest_step(const float *weights, int count, int largest_input) {
    enum { STRANDS = 8 }; /* independent sums, which the compiler can vectorise */
    float totals[STRANDS] = {0};
    float peaks[STRANDS] = {0};
    for (int i = 0; i < count; i += STRANDS) {
        for (int s = 0; s < STRANDS; s++) {
            float magnitude = fabsf(weights[i + s]);
            totals[s] += magnitude;
            peaks[s] = magnitude > peaks[s] ? magnitude : peaks[s];
        }
    }
    float total = 0;
    float peak = 0;
    for (int s = 0; s < STRANDS; s++) {
        total += totals[s];
        peak = peaks[s] > peak ? peaks[s] : peak;
    }
    int total_steps = INT32_MAX / largest_input - count; /* each weight may round up */
    return fmaxf(total / (float)total_steps, peak / (INT16_MAX - 1));
}

static void pack_row(const float *weights, int count, float step, int panel, int16_t *packed) {
    int16_t rounded[MAX_CHANNELS];
    float scale = step > 0 ? 1 / step : 0;
    for (int i = 0; i < count; i++)
        rounded[i] = (int16_t)(weights[i] * scale + copysignf(0.5f, weights[i]));
    for (int i = 0; i < count; i += 2, packed += 2 * (size_t)panel)
        memcpy(packed, &rounded[i], 2 * sizeof *packed);
}

static void pack_slab(const Convolution *layer, int panel, size_t lane, const float *weights,
                      int largest_input, char *slab) {
    float step = finest_step(weights, layer->inputs, largest_input);
    pack_row(weights, layer->inputs, step, panel, (int16_t *)slab + 2 * lane);
    memcpy(slab + slab_weight_bytes(layer, panel) + sizeof step * lane, &step, sizeof step);
}

void winograd_pack(const Kernel *kernel, Convolution *layer, int output, const Filter *filter) {
    int panel = kernel->panel;
    size_t lane = (size_t)(output % panel);
    size_t first_slab = (size_t)(output / panel) * (layer->is_pointwise ? 1 : FREQUENCIES);
    char *slab = (char *)layer->filters + first_slab * slab_bytes(layer, panel);
    if (layer->is_pointwise) {
        pack_slab(layer, panel, lane, filter->taps[0], POINTWISE_LEVELS, slab);
        return;
    }
    float columns[3][MAX_CHANNELS];
    float weights[MAX_CHANNELS];
    for (int i = 0; i < WINDOW; i++) {
        for (int x = 0; x < 3; x++) {
            blend(G[i], filter->taps[x], filter->taps[3 + x], filter->taps[6 + x], layer->inputs,
                  columns[x]);
        }
        for (int j = 0; j < WINDOW; j++, slab += slab_bytes(layer, panel)) {
            blend(G[j], columns[0], columns[1], columns[2], layer->inputs, weights);
            pack_slab(layer, panel, lane, weights, GAIN[i] * GAIN[j] * LEVELS / 2, slab);
        }
    }
}
