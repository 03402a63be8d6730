/* The part of every vector kernel that stays in fp32: dense layers and activations. */
#pragma once

#include "net/kernel.h"

enum { PANEL = COLUMNS * LANES };

/* `rows` is a constant wherever this is inlined, and at most ROWS. */
INLINED void dense_rows(const Dense *layer, const float *input, int rows, float *output) {
    size_t input_stride = (size_t)padded(layer->inputs);
    size_t stride = (size_t)padded(layer->outputs);
    for (int channel = 0; channel < layer->outputs; channel += PANEL) {
        Floats sums[ROWS][COLUMNS] = {0};
        const float *weights = layer->weights + channel;
        for (int i = 0; i < layer->inputs; i++, weights += stride) {
            UNROLLED for (int r = 0; r < rows; r++) {
                UNROLLED for (int c = 0; c < COLUMNS; c++) {
                    sums[r][c] +=
                        ((const Floats *)weights)[c] * (input + (size_t)r * input_stride)[i];
                }
            }
        }
        UNROLLED for (int r = 0; r < rows; r++) {
            UNROLLED for (int c = 0; c < COLUMNS; c++) {
                Floats sum = sums[r][c] + ((const Floats *)&layer->bias[channel])[c];
                ((Floats *)(output + (size_t)r * stride + channel))[c] =
                    larger(sum, (Floats){0} + layer->floor);
            }
        }
    }
}

static void dense(const Dense *layer, const float *input, int rows, float *output) {
    for (int row = 0; row < rows;) {
        const float *from = input + (size_t)row * (size_t)padded(layer->inputs);
        float *to = output + (size_t)row * (size_t)padded(layer->outputs);
        if (rows - row >= ROWS) {
            dense_rows(layer, from, ROWS, to);
            row += ROWS;
        } else {
            dense_rows(layer, from, 1, to);
            row++;
        }
    }
}

/* eˣ as 2ⁿ × eʳ, with r within ±ln 2 / 2: good to about one part in a million. */
INLINED Floats exponential(Floats x) {
    Floats shifted = x * 1.44269504f + 0x1.8p23f; /* n is in its low bits */
    Floats r = x - (shifted - 0x1.8p23f) * 0.693147181f;
    Floats series =
        1 + r * (1 + r * (0.4999923f + r * (0.1666711f + r * (0.0418901f + r * 0.0083125f))));
    return (Floats)((Bits)series + ((Bits)shifted << 23));
}

/* x tanh(ln(1 + eˣ)), written with one exponential. Beyond the limits it is x, or 0. */
INLINED Floats mish(Floats x) {
    x = larger(x, (Floats){0} - 30);
    Floats power = exponential(smaller(x, (Floats){0} + 20));
    Floats rise = power * (power + 2);
    return x * (rise / (rise + 2));
}

/* `curve` is a constant wherever this is inlined. */
INLINED void activate_by(Curve curve, const Activation *layer, const Floats *input, int rows,
                         Floats *output) {
    const Floats *scale = (const Floats *)layer->scale, *shift = (const Floats *)layer->shift;
    int vectors = padded(layer->channels) / LANES;
    for (int row = 0; row < rows; row++) {
        for (int v = 0; v < vectors; v++) {
            Floats x = *input++ * scale[v] + shift[v];
            *output++ = curve == CURVE_MISH   ? mish(x)
                        : curve == CURVE_RELU ? larger(x, (Floats){0})
                                              : x;
        }
    }
}

static void activate(const Activation *layer, const float *input, int rows, float *output) {
    if (layer->curve == CURVE_MISH)
        activate_by(CURVE_MISH, layer, (const Floats *)input, rows, (Floats *)output);
    else if (layer->curve == CURVE_RELU)
        activate_by(CURVE_RELU, layer, (const Floats *)input, rows, (Floats *)output);
    else
        activate_by(CURVE_IDENTITY, layer, (const Floats *)input, rows, (Floats *)output);
}

static void add(float *sums, const float *values, int count) {
    for (int v = 0; v < count / LANES; v++)
        ((Floats *)sums)[v] += ((const Floats *)values)[v];
}
