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

#include <string.h>

#include "net/kernels/vector_floats.h"
#include "net/kernels/winograd.h"

enum { PAIRS = CHANNEL_BLOCK / 2, STEP_BYTES = COLUMNS * VECTOR_BYTES };

_Static_assert(CHANNEL_BLOCK % PANEL == 0, "panels must fill a block of channels");
_Static_assert(ROWS <= 9, "multiply_group has a case for each number of rows");

typedef Floats Products[FREQUENCIES][COLUMNS]; /* of one tile */

/* The rows that one slab multiplies, in as few groups as the registers allow, and as even ones. */
typedef struct {
    int first, groups, rows;
    int longer; /* how many groups have one row more */
    int pace;   /* the bytes to fetch ahead at each step, so that a slab's steps fetch a slab */
} Share;

/* A layer's products: for each frequency, inputs [block][row] times a slab. */
typedef struct {
    const Cell *spectra;
    Floats *products; /* [row][frequency][column] */
    int frequencies, blocks, rows;
    size_t slab_bytes;
    Share shares[FREQUENCIES];
} Plan;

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

/* Puts a copy of the board's last line where only the outputs beyond the board see it. */
static void echo_edges(Scratch *scratch, int size) {
    for (int y = 1; y <= size; y++)
        scratch->grid[y][size + 2] = scratch->grid[y][size];
    memcpy(scratch->grid[size + 2], scratch->grid[size], sizeof(Cell) * (size + 3));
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
    for (int y = 0; y < size; y += TILE) {
        for (int v = 0; v < CELL; v++) {
            Shorts strip[WINDOW][MAX_GRID_SIDE]; /* a row of windows, transformed downwards */
            for (int x = 0; x < round_up(size, TILE) + 2; x++) {
                const Shorts *top = (const Shorts *)&scratch->grid[y][x] + v;
                to_frequencies(top, (size_t)MAX_GRID_SIDE * CELL, &strip[0][x], MAX_GRID_SIDE);
            }
            for (int x = 0; x < size; x += TILE) {
                Cell *tile = spectra + tile_at(size, y, x);
                UNROLLED for (int i = 0; i < WINDOW; i++) {
                    to_frequencies(&strip[i][x], 1, (Shorts *)&tile[stride * i * WINDOW] + v,
                                   stride * CELL);
                }
            }
        }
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
        if (has_thin_tiles(job->size))
            echo_edges(scratch, job->size);
        transform_grid(scratch, job->size, &scratch->spectra[block * tiles], blocks * tiles);
    }
    return step;
}

static Share share_of(TileRange range) {
    int count = range.end - range.first, groups = round_up(count, ROWS) / ROWS;
    return (Share){range.first, groups, count / groups, count % groups,
                   round_up(STEP_BYTES, groups) / groups};
}

/* Where nearly all the time goes: one slab of weights times `rows` rows, a constant wherever this
 * is inlined. The weights outgrow a core's own caches, so the next slab is fetched meanwhile, at an
 * even pace: memory cannot deliver it all during the first group. */
INLINED void multiply_rows(const Plan *plan, const Shorts *weights, const Cell *cells, int rows,
                           const char *ahead, int pace, Floats *products) {
    Sums sums[ROWS][COLUMNS] = {0};
    for (int block = 0; block < plan->blocks; block++, cells += plan->rows) {
        const Pair *pairs = (const Pair *)cells;
        NOT_UNROLLED for (int p = 0; p < PAIRS; p++, weights += COLUMNS, ahead += pace) {
            UNROLLED for (int line = 0; line < STEP_BYTES; line += CACHE_LINE) {
                __builtin_prefetch(ahead + line);
            }
            UNROLLED for (int r = 0; r < rows; r++) {
                UNROLLED for (int c = 0; c < COLUMNS; c++) {
                    sums[r][c] = sums_add(sums[r][c], weights[c], pairs[r * PAIRS + p]);
                }
            }
        }
    }
    const Floats *steps = (const Floats *)weights;
    size_t stride = (size_t)plan->frequencies * COLUMNS;
    UNROLLED for (int r = 0; r < rows; r++) {
        UNROLLED for (int c = 0; c < COLUMNS; c++) {
            products[r * stride + c] =
                __builtin_convertvector(sums_total(sums[r][c]), Floats) * steps[c];
        }
    }
}

/* Makes `rows` a constant. A loop would be unrolled too late to keep the sums in registers. */
INLINED void multiply_group(const Plan *plan, const Shorts *weights, const Cell *cells, int rows,
                            const char *ahead, int pace, Floats *products) {
#define CASE(constant)                                                                             \
    case constant:                                                                                 \
        if ((constant) <= ROWS)                                                                    \
            multiply_rows(plan, weights, cells, constant, ahead, pace, products);                  \
        break
    switch (rows) {
        CASE(1);
        CASE(2);
        CASE(3);
        CASE(4);
        CASE(5);
        CASE(6);
        CASE(7);
        CASE(8);
        CASE(9);
    }
#undef CASE
}

/* Fills the products from one panel's slabs, and returns the next panel's. */
static const char *multiply(const Plan *plan, const char *slab) {
    for (size_t f = 0; f < (size_t)plan->frequencies; f++, slab += plan->slab_bytes) {
        const Share *share = &plan->shares[f];
        const char *ahead = slab + plan->slab_bytes;
        for (int group = 0, row = share->first; group < share->groups; group++) {
            int rows = share->rows + (group < share->longer);
            const Cell *cells = &plan->spectra[f * plan->blocks * plan->rows + row];
            Floats *products = &plan->products[((size_t)row * plan->frequencies + f) * COLUMNS];
            multiply_group(plan, (const Shorts *)slab, cells, rows, ahead, share->pace, products);
            row += rows;
            ahead += (size_t)share->pace * PAIRS * plan->blocks;
        }
    }
    return slab;
}

static Plan plan_of(const Convolution *layer, Scratch *scratch, int frequencies, int rows) {
    return (Plan){scratch->spectra,
                  (Floats *)scratch->products,
                  frequencies,
                  layer->inputs / CHANNEL_BLOCK,
                  rows,
                  slab_bytes(layer, PANEL)};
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
    const Products *tiles = (const Products *)((const Scratch *)job->scratch)->products;
    Finish finish = finish_of(layer, job, step);
    for (int top = 0; top < finish.size; top += TILE) {
        for (int left = 0; left < finish.size; left += TILE) {
            const Floats *tile = (const Floats *)&tiles[tile_at(finish.size, top, left)];
            for (int c = 0; c < COLUMNS; c++)
                write_tile(finish, tile + c, channel + c * LANES, top, left);
        }
    }
}

static void convolve_tiles(const Convolution *layer, const Job *job) {
    Plan plan = plan_of(layer, job->scratch, FREQUENCIES, tiles_heard(job->size, 0).end);
    for (int frequency = 0; frequency < FREQUENCIES; frequency++)
        plan.shares[frequency] = share_of(tiles_heard(job->size, frequency));
    TileRange whole = tiles_heard(job->size, FREQUENCIES - 1);
    Products *products = (Products *)plan.products;
    memset(products, 0, sizeof *products * whole.first);
    memset(products + whole.end, 0, sizeof *products * (plan.rows - whole.end));
    float step = transform_input(layer, job, plan.rows);
    const char *slab = layer->filters;
    for (int channel = 0; channel < layer->outputs; channel += PANEL) {
        slab = multiply(&plan, slab);
        write_panel(layer, job, step, channel);
    }
}

static void convolve_points(const Convolution *layer, const Job *job) {
    Scratch *scratch = job->scratch;
    Plan plan = plan_of(layer, scratch, 1, job->size * job->size);
    plan.shares[0] = share_of((TileRange){0, plan.rows});
    float step = input_span(job->input, plan.rows * layer->inputs) / (POINTWISE_LEVELS - 2);
    const float *input = job->input;
    for (int point = 0; point < plan.rows; point++)
        for (int block = 0; block < plan.blocks; block++, input += CHANNEL_BLOCK)
            fill_cell(&scratch->spectra[block * plan.rows + point], input, 1 / step);
    const char *slab = layer->filters;
    for (int channel = 0; channel < layer->outputs; channel += PANEL) {
        slab = multiply(&plan, slab);
        const Floats *products = plan.products;
        Finish finish = finish_of(layer, job, step);
        for (int point = 0; point < plan.rows; point++) {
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
