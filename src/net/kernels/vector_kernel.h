/* The body of every vector kernel: winograd.h's convolutions, and vector_floats.h.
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

#include "net/kernels/vector_floats.h"
#include "net/kernels/winograd.h"

enum { PAIRS = CHANNEL_BLOCK / 2 };

_Static_assert(CHANNEL_BLOCK % PANEL == 0, "panels must fill a block of channels");
_Static_assert(ROWS - 1 <= SPARE_ROWS, "the rows past the last must have room");

typedef Floats Products[FREQUENCIES][COLUMNS]; /* of one tile */

/* Inputs to multiply, [block][row]. */
typedef struct {
    const Cell *cells;
    int rows, blocks;
} Matrix;

/* From the lowest to the highest of `count` values and zero. */
static float input_span(const float *values, int count) {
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
    return high - low;
}

/* Adding 1.5 × 2²³ leaves the nearest integer in a float's low bits. */
INLINED FewShorts rounded(Floats values) {
    return __builtin_convertvector((Ints)(values + 0x1.8p23f), FewShorts);
}

INLINED void fill_cell(Cell *cell, const float *input, float scale) {
    UNROLLED for (int v = 0; v < CHANNEL_BLOCK / LANES; v++) {
        ((FewShorts *)cell)[v] = rounded(((const Floats *)input)[v] * scale);
    }
}

/* Below and to the right of the board, where a larger one may have been. */
static void clear_margin(Scratch *scratch, int size) {
    int side = round_up(size, TILE) + 2;
    for (int outside = size + 1; outside < side; outside++)
        for (int i = 0; i < side; i++)
            scratch->grid[outside][i] = scratch->grid[i][outside] = (Cell){0};
}

static void fill_grid(Scratch *scratch, const float *input, int size, int stride, float scale) {
    for (int y = 1; y <= size; y++)
        for (int x = 1; x <= size; x++, input += stride)
            fill_cell(&scratch->grid[y][x], input, scale);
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

/* `spectra` is the first tile at the first frequency, and `stride` leads to the next frequency. */
static void transform_grid(const Scratch *scratch, int size, Cell *spectra, size_t stride) {
    enum { CELL = CHANNEL_BLOCK / (2 * LANES) }; /* vectors in a block of channels */
    int tile = 0;
    for (int y = 0; y < size; y += TILE) {
        for (int v = 0; v < CELL; v++) {
            Shorts strip[WINDOW][MAX_GRID_SIDE]; /* a row of windows, transformed downwards */
            for (int x = 0; x < round_up(size, TILE) + 2; x++) {
                const Shorts *top = (const Shorts *)&scratch->grid[y][x] + v;
                to_frequencies(top, (size_t)MAX_GRID_SIDE * CELL, &strip[0][x], MAX_GRID_SIDE);
            }
            for (int x = 0, t = tile; x < size; x += TILE, t++) {
                UNROLLED for (int i = 0; i < WINDOW; i++) {
                    to_frequencies(&strip[i][x], 1, (Shorts *)&spectra[stride * i * WINDOW + t] + v,
                                   stride * CELL);
                }
            }
        }
        tile += round_up(size, TILE) / TILE;
    }
}

/* Fills the scratch's spectra, and returns the size of one step in them. */
static float transform_input(const Convolution *layer, const Job *job, size_t tiles) {
    Scratch *scratch = job->scratch;
    size_t blocks = layer->inputs / CHANNEL_BLOCK;
    float step = input_span(job->input, job->size * job->size * layer->inputs) / (LEVELS - 2);
    clear_margin(scratch, job->size);
    for (size_t block = 0; block < blocks; block++) {
        fill_grid(scratch, job->input + block * CHANNEL_BLOCK, job->size, layer->inputs, 1 / step);
        transform_grid(scratch, job->size, &scratch->spectra[block * tiles], blocks * tiles);
    }
    return step;
}

/* The weights outgrow a core's own caches, and the processor stops reading ahead at each page. */
INLINED void prefetch(const Shorts *weights) {
    UNROLLED for (int line = 0; line < COLUMNS * VECTOR_BYTES; line += CACHE_LINE) {
        __builtin_prefetch((const char *)weights + PREFETCH_BYTES + line);
    }
}

/* Where nearly all the time goes: one slab of weights times the first `rows` rows. `rows` and
 * `is_first` are constants wherever this is inlined; only the first pass over a slab prefetches. */
INLINED void multiply_rows(const Shorts *weights, Matrix inputs, int rows, bool is_first,
                           Floats *products, size_t stride) {
    Sums sums[ROWS][COLUMNS] = {0};
    for (int block = 0; block < inputs.blocks; block++, inputs.cells += inputs.rows) {
        const Pair *pairs = (const Pair *)inputs.cells;
        NOT_UNROLLED for (int p = 0; p < PAIRS; p++, weights += COLUMNS) {
            if (is_first)
                prefetch(weights);
            UNROLLED for (int r = 0; r < rows; r++) {
                UNROLLED for (int c = 0; c < COLUMNS; c++) {
                    sums[r][c] = sums_add(sums[r][c], weights[c], pairs[r * PAIRS + p]);
                }
            }
        }
    }
    const Floats *steps = (const Floats *)weights;
    UNROLLED for (int r = 0; r < rows; r++) {
        UNROLLED for (int c = 0; c < COLUMNS; c++) {
            products[r * stride + c] =
                __builtin_convertvector(sums_total(sums[r][c]), Floats) * steps[c];
        }
    }
}

/* Groups of ROWS and of one fewer add up to the tiles and the points of the usual boards. */
static void multiply(const Shorts *slab, Matrix inputs, Floats *products, size_t stride) {
    int left = inputs.rows;
    for (int groups = round_up(left, ROWS) / ROWS; groups > 0; groups--) {
        bool is_first = left == inputs.rows;
        int rows = is_first || left > groups * (ROWS - 1) ? ROWS : ROWS - 1;
        if (is_first)
            multiply_rows(slab, inputs, ROWS, true, products, stride);
        else if (rows == ROWS)
            multiply_rows(slab, inputs, ROWS, false, products, stride);
        else
            multiply_rows(slab, inputs, ROWS - 1, false, products, stride);
        inputs.cells += rows, products += rows * stride, left -= rows;
    }
}

/* What turns products into outputs. A copy, as the stores might alias the originals. */
typedef struct {
    const float *bias, *skip;
    float *output;
    int size, stride;
    float step, floor;
} Finish;

INLINED Finish finish_of(const Convolution *layer, const Job *job, float step) {
    return (Finish){layer->bias,    job->skip, job->output, job->size,
                    layer->outputs, step,      layer->floor};
}

INLINED void write_point(Finish finish, int point, int channel, Floats product) {
    int at = point * finish.stride + channel;
    Floats sum = product * finish.step + *(const Floats *)&finish.bias[channel];
    if (finish.skip)
        sum += *(const Floats *)&finish.skip[at];
    *(Floats *)&finish.output[at] = larger(sum, (Floats){0} + finish.floor);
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
INLINED void write_tile(Finish finish, const Floats *products, int channel, int top, int left) {
    Floats half_way[TILE][WINDOW];
    UNROLLED for (size_t j = 0; j < WINDOW; j++) {
        from_frequencies(products + j * COLUMNS, (size_t)WINDOW * COLUMNS, &half_way[0][j], WINDOW);
    }
    UNROLLED for (int y = 0; y < TILE; y++) {
        Floats row[TILE];
        from_frequencies(half_way[y], 1, row, 1);
        UNROLLED for (int x = 0; x < TILE; x++) {
            if (top + y < finish.size && left + x < finish.size)
                write_point(finish, (top + y) * finish.size + left + x, channel, row[x]);
        }
    }
}

static void write_panel(const Convolution *layer, const Job *job, float step, int channel) {
    const Products *tile = (const Products *)((const Scratch *)job->scratch)->products;
    Finish finish = finish_of(layer, job, step);
    for (int top = 0; top < finish.size; top += TILE)
        for (int left = 0; left < finish.size; left += TILE, tile++)
            for (int c = 0; c < COLUMNS; c++)
                write_tile(finish, (const Floats *)tile + c, channel + c * LANES, top, left);
}

static void convolve_tiles(const Convolution *layer, const Job *job) {
    Scratch *scratch = job->scratch;
    int across = round_up(job->size, TILE) / TILE;
    Matrix inputs = {.rows = across * across, .blocks = layer->inputs / CHANNEL_BLOCK};
    float step = transform_input(layer, job, inputs.rows);
    const char *slab = layer->filters;
    for (int channel = 0; channel < layer->outputs; channel += PANEL) {
        inputs.cells = scratch->spectra;
        for (size_t frequency = 0; frequency < FREQUENCIES; frequency++) {
            multiply((const Shorts *)slab, inputs,
                     (Floats *)scratch->products + frequency * COLUMNS,
                     (size_t)FREQUENCIES * COLUMNS);
            inputs.cells += (size_t)inputs.rows * inputs.blocks;
            slab += slab_bytes(layer, PANEL);
        }
        write_panel(layer, job, step, channel);
    }
}

static void convolve_points(const Convolution *layer, const Job *job) {
    Scratch *scratch = job->scratch;
    Matrix inputs = {scratch->spectra, job->size * job->size, layer->inputs / CHANNEL_BLOCK};
    float step = input_span(job->input, inputs.rows * layer->inputs) / (POINTWISE_LEVELS - 2);
    const float *input = job->input;
    for (int point = 0; point < inputs.rows; point++)
        for (int block = 0; block < inputs.blocks; block++, input += CHANNEL_BLOCK)
            fill_cell(&scratch->spectra[block * inputs.rows + point], input, 1 / step);
    const char *slab = layer->filters;
    for (int channel = 0; channel < layer->outputs;
         channel += PANEL, slab += slab_bytes(layer, PANEL)) {
        Floats *products = (Floats *)scratch->products;
        multiply((const Shorts *)slab, inputs, products, COLUMNS);
        Finish finish = finish_of(layer, job, step);
        for (int point = 0; point < inputs.rows; point++) {
            UNROLLED for (int c = 0; c < COLUMNS; c++) {
                write_point(finish, point, channel + c * LANES, *products++);
            }
        }
    }
}

static void convolve(const Convolution *layer, const Job *job) {
    (layer->is_pointwise ? convolve_points : convolve_tiles)(layer, job);
}

#define VECTOR_KERNEL(name)                                                                        \
    {                                                                                              \
        name, PANEL, winograd_filter_bytes, winograd_pack, winograd_scratch_bytes, convolve,       \
            dense, activate, add                                                                   \
    }
