/* Winograd's F(3×3, 3×3) in int16: the layouts that the vector kernels share.
 *
 * The board is cut into tiles of 3×3 outputs, each of which sees 5×5 inputs. Inputs and filters
 * are taken to 25 "frequencies", where a tile costs 25 products a pair of channels instead of 81:
 *
 *     tile = Aᵀ [ Σ over inputs (G filter Gᵀ) ⊙ (Bᵀ window B) ] A
 *
 * with the interpolation points 0, 1, −1, 2 and ∞. Nothing is calibrated and nothing can overflow:
 * each layer scales its input to span LEVELS steps, which Bᵀ · B keeps within int16, and each row
 * of weights is scaled so that its sum over any such input stays within int32. */
#pragma once

#include <stdint.h>

#include "net/kernel.h"
#include "rules/point.h"

enum {
    TILE = 3,
    WINDOW = 5,
    FREQUENCIES = WINDOW * WINDOW,
    LEVELS = INT16_MAX / 18, /* Bᵀ · B makes at most 18 times the span of its input */

    MAX_TILES_ACROSS = (MAX_SIZE + TILE - 1) / TILE,
    MAX_GRID_SIDE = MAX_TILES_ACROSS * TILE + 2,
    MAX_TILES = MAX_TILES_ACROSS * MAX_TILES_ACROSS,
    SPARE_ROWS = 8, /* a kernel may run this far past the last tile; the result is never read */
    POINTWISE_LEVELS = 4 * LEVELS, /* a 1×1 layer has no transform to leave room for */
    PREFETCH_BYTES = 4096,         /* how far ahead of their use the weights are asked for */
};

/* One block of channels, rounded: of one point, or of one tile at one frequency. */
typedef struct {
    int16_t channels[CHANNEL_BLOCK];
} Cell;

typedef struct {
    Cell grid[MAX_GRID_SIDE][MAX_GRID_SIDE]; /* with zeros all round the board */
    /* [tile][frequency][panel] */
    float products[(MAX_TILES + SPARE_ROWS) * FREQUENCIES * CHANNEL_BLOCK];
    Cell spectra[]; /* [frequency][block][tile]; for a 1×1 layer, [block][point] */
} Scratch;

/* Filters are read once a position, front to back, as slabs in the order [panel][frequency]. A slab
 * is int16 weights [pair of inputs][output in the panel][2], then a float for each output: the size
 * of one step of its weights. A 1×1 layer has one frequency. */
static inline size_t slab_weight_bytes(const Convolution *layer, int panel) {
    return sizeof(int16_t) * (size_t)layer->inputs * (size_t)panel;
}

static inline size_t slab_bytes(const Convolution *layer, int panel) {
    return slab_weight_bytes(layer, panel) + sizeof(float) * (size_t)panel;
}

size_t winograd_filter_bytes(const Convolution *layer);
void winograd_pack(const Kernel *kernel, Convolution *layer, int output, const Filter *filter);
size_t winograd_scratch_bytes(int channels);
