/* The body of every vector kernel: winograd.h's convolution, and dense layers in fp32.
 *
 * A kernel's file defines these, includes this, and is compiled for its own instruction set:
 *
 *     ROWS, COLUMNS       how many tiles and how many vectors of outputs its registers hold
 *     Sums, sums_add      LANES running sums, to each of which the products of a Pair are added
 *     sums_total          those sums, as Ints
 *     larger, smaller     of two Floats, lane by lane
 *
 * Lanes are always channels, so no sum's order depends on LANES: all kernels give the same bits. */
#pragma once

#include <string.h>

#include "net/kernels/winograd.h"

enum { PANEL = COLUMNS * LANES, PAIRS = CHANNEL_BLOCK / 2 };

_Static_assert(CHANNEL_BLOCK % PANEL == 0, "panels must fill a block of channels");
_Static_assert(TILE_SLOTS % ROWS == 0, "the last rows of tiles must have slots");

typedef Floats Products[FREQUENCIES][COLUMNS]; /* of one tile */

/* The step at which `count` values, and zero, span fewer than LEVELS. */
static float input_step(const float *values, int count) {
    enum { STRANDS = CHANNEL_BLOCK / LANES < 4 ? CHANNEL_BLOCK / LANES : 4 };
    Floats highs[STRANDS] = {0};
    Floats lows[STRANDS] = {0};
    const Floats *vectors = (const Floats *)values;
    for (int i = 0; i < count / LANES; i += STRANDS) {
        UNROLLED for (int s = 0; s < STRANDS; s++) {
            highs[s] = larger(highs[s], vectors[i + s]);
            lows[s] = smaller(lows[s], vectors[i + s]);
        }
    }
    UNROLLED for (int s = 1; s < STRANDS; s++) {
        highs[0] = larger(highs[0], highs[s]);
        lows[0] = smaller(lows[0], lows[s]);
    }
    float high = 1e-20f; /* so that the step is never zero */
    float low = 0;
    for (int lane = 0; lane < LANES; lane++) {
        high = highs[0][lane] > high ? highs[0][lane] : high;
        low = lows[0][lane] < low ? lows[0][lane] : low;
    }
    return (high - low) / (LEVELS - 2);
}

/* Adding 1.5 × 2²³ leaves the nearest integer in a float's low bits. */
INLINED FewShorts rounded(Floats values) {
    return __builtin_convertvector((Ints)(values + 0x1.8p23f), FewShorts);
}

/* Below and to the right of the board, where a larger one may have been. */
static void clear_margin(Scratch *scratch, int size) {
    int side = round_up(size, TILE) + 2;
    for (int outside = size + 1; outside < side; outside++)
        for (int i = 0; i < side; i++) {
            memset(scratch->grid[outside][i], 0, sizeof scratch->grid[0][0]);
            memset(scratch->grid[i][outside], 0, sizeof scratch->grid[0][0]);
        }
}

static void fill_grid(Scratch *scratch, const float *input, int size, int stride, float scale) {
    for (int y = 1; y <= size; y++) {
        for (int x = 1; x <= size; x++, input += stride) {
            UNROLLED for (int v = 0; v < CHANNEL_BLOCK / LANES; v++) {
                ((FewShorts *)scratch->grid[y][x])[v] = rounded(((const Floats *)input)[v] * scale);
            }
        }
    }
}

/* Bᵀ times a column of five. */
INLINED void to_frequencies(const Shorts *d, size_t d_stride, Shorts *f, size_t f_stride) {
    Shorts d1 = d[d_stride];
    Shorts d2 = d[2 * d_stride];
    Shorts d3 = d[3 * d_stride];
    Shorts even = d[0] - d2;
    Shorts odd = d3 - d1;
    Shorts rise = d1 - d2;
    f[0] = even + even + odd;
    f[f_stride] = odd - d1 - d2;
    f[2 * f_stride] = rise + rise + d3 - d2;
    f[3 * f_stride] = odd;
    f[4 * f_stride] = d[4 * d_stride] - d2 - odd - odd;
}

static void transform_grid(const Scratch *scratch, int size, Spectra *spectra) {
    enum { CELL = CHANNEL_BLOCK / (2 * LANES) }; /* vectors in a block of channels */
    int tile = 0;
    for (int y = 0; y < size; y += TILE) {
        for (int v = 0; v < CELL; v++) {
            Shorts strip[WINDOW][MAX_GRID_SIDE]; /* a row of windows, transformed downwards */
            for (int x = 0; x < round_up(size, TILE) + 2; x++) {
                const Shorts *top = (const Shorts *)scratch->grid[y][x] + v;
                to_frequencies(top, (size_t)MAX_GRID_SIDE * CELL, &strip[0][x], MAX_GRID_SIDE);
            }
            for (int x = 0, t = tile; x < size; x += TILE, t++) {
                UNROLLED for (int i = 0; i < WINDOW; i++) {
                    to_frequencies(&strip[i][x], 1,
                                   (Shorts *)spectra->tiles[t][(size_t)i * WINDOW] + v, CELL);
                }
            }
        }
        tile += round_up(size, TILE) / TILE;
    }
}

/* Fills the scratch's spectra, and returns the size of one step in them. */
static float transform_input(const Convolution *layer, const Job *job) {
    Scratch *scratch = job->scratch;
    float step = input_step(job->input, job->size * job->size * layer->inputs);
    clear_margin(scratch, job->size);
    for (int c = 0; c < layer->inputs; c += CHANNEL_BLOCK) {
        fill_grid(scratch, job->input + c, job->size, layer->inputs, 1 / step);
        transform_grid(scratch, job->size, &scratch->spectra[c / CHANNEL_BLOCK]);
    }
    return step;
}

/* The weights outgrow a core's own caches, and the processor stops reading ahead at each page. */
INLINED void prefetch(const Shorts *weights) {
    UNROLLED for (int line = 0; line < COLUMNS * VECTOR_BYTES; line += CACHE_LINE) {
        __builtin_prefetch((const char *)weights + PREFETCH_BYTES + line);
    }
}

/* Where nearly all the time goes: one slab of weights times ROWS tiles, at one frequency. */
INLINED void multiply(const Shorts *weights, const Spectra *spectra, int blocks, int tile,
                      int frequency, Products *products) {
    Sums sums[ROWS][COLUMNS] = {0};
    for (int block = 0; block < blocks; block++) {
        const Pair *pairs = (const Pair *)spectra[block].tiles[tile][frequency];
        NOT_UNROLLED for (int p = 0; p < PAIRS; p++, weights += COLUMNS) {
            prefetch(weights);
            UNROLLED for (int r = 0; r < ROWS; r++) {
                UNROLLED for (int c = 0; c < COLUMNS; c++) {
                    sums[r][c] =
                        sums_add(sums[r][c], weights[c], pairs[r * FREQUENCIES * PAIRS + p]);
                }
            }
        }
    }
    const Floats *steps = (const Floats *)weights;
    UNROLLED for (int r = 0; r < ROWS; r++) {
        UNROLLED for (int c = 0; c < COLUMNS; c++) {
            products[tile + r][frequency][c] =
                __builtin_convertvector(sums_total(sums[r][c]), Floats) * steps[c];
        }
    }
}

/* Aᵀ times a column of five. */
INLINED void from_frequencies(const Floats *f, size_t f_stride, Floats *d, size_t d_stride) {
    Floats sum = f[f_stride] + f[2 * f_stride];
    Floats difference = f[f_stride] - f[2 * f_stride];
    Floats twice = f[3 * f_stride] + f[3 * f_stride];
    d[0] = f[0] + sum + f[3 * f_stride];
    d[d_stride] = difference + twice;
    d[2 * d_stride] = sum + f[4 * f_stride] + (twice + twice);
}

/* Finishes one vector of channels in the tile whose top left point is (`top`, `left`). */
INLINED void write_tile(const Convolution *layer, Job job, const Floats *products, float step,
                        int channel, int top, int left) {
    Floats half_way[TILE][WINDOW];
    UNROLLED for (size_t j = 0; j < WINDOW; j++) {
        from_frequencies(products + j * COLUMNS, (size_t)WINDOW * COLUMNS, &half_way[0][j], WINDOW);
    }
    Floats bias = *(const Floats *)&layer->bias[channel];
    int stride = layer->outputs;
    UNROLLED for (int y = 0; y < TILE; y++) {
        Floats row[TILE];
        from_frequencies(half_way[y], 1, row, 1);
        UNROLLED for (int x = 0; x < TILE; x++) {
            if (top + y < job.size && left + x < job.size) {
                int at = ((top + y) * job.size + left + x) * stride + channel;
                Floats sum = row[x] * step + bias;
                if (job.skip)
                    sum += *(const Floats *)&job.skip[at];
                *(Floats *)&job.output[at] = larger(sum, (Floats){0});
            }
        }
    }
}

static void write_panel(const Convolution *layer, const Job *job, float step, int channel) {
    const Products *tile = (const Products *)((const Scratch *)job->scratch)->products;
    for (int top = 0; top < job->size; top += TILE) {
        for (int left = 0; left < job->size; left += TILE, tile++) {
            for (int c = 0; c < COLUMNS; c++) {
                write_tile(layer, *job, (const Floats *)tile + c, step, channel + c * LANES, top,
                           left);
            }
        }
    }
}

static void convolve(const Convolution *layer, const Job *job) {
    Scratch *scratch = job->scratch;
    float step = transform_input(layer, job);
    int across = round_up(job->size, TILE) / TILE;
    int blocks = layer->inputs / CHANNEL_BLOCK;
    const char *slab = layer->filters;
    for (int channel = 0; channel < layer->outputs; channel += PANEL) {
        for (int frequency = 0; frequency < FREQUENCIES;
             frequency++, slab += slab_bytes(layer, PANEL)) {
            for (int tile = 0; tile < across * across; tile += ROWS) {
                multiply((const Shorts *)slab, scratch->spectra, blocks, tile, frequency,
                         (Products *)scratch->products);
            }
        }
        write_panel(layer, job, step, channel);
    }
}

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

#define VECTOR_KERNEL(name)                                                                        \
    { name, PANEL, winograd_filter_bytes, winograd_pack, winograd_scratch_bytes, convolve, dense }
