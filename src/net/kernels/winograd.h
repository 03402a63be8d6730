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
    POINTWISE_LEVELS = 4 * LEVELS, /* a 1×1 layer has no transform to leave room for */
};

/* On 13×13 and 19×19 the last tiles of each row and column hold one line of the board. With that
 * line echoed two further out, their last two frequencies that way are zero and need no products.
 */
static inline bool has_thin_tiles(int size) {
    return size % TILE == 1;
}

/* The order is the last column, the inside, the last row, and the corner, so that the tiles which
 * hear a frequency are always in one run. */
static inline int tile_at(int size, int top, int left) {
    int last = (size - 1) / TILE, row = top / TILE, column = left / TILE;
    return row == last      ? last * (last + 1) + column
           : column == last ? row
                            : last * (row + 1) + column;
}

typedef struct {
    int first, end;
} TileRange;

static inline TileRange tiles_heard(int size, int frequency) {
    int last = (size - 1) / TILE;
    bool without_row = has_thin_tiles(size) && frequency / WINDOW >= TILE;
    bool without_column = has_thin_tiles(size) && frequency % WINDOW >= TILE;
    return (TileRange){without_column ? last : 0,
                       (last + 1) * (last + 1) - (without_row ? last + 1 : without_column)};
}

/* One block of channels, rounded: of one point, or of one tile at one frequency. */
typedef struct {
    int16_t channels[CHANNEL_BLOCK];
} Cell;

typedef struct {
    Cell grid[MAX_GRID_SIDE][MAX_GRID_SIDE]; /* with zeros all round the board */
    /* [tile][frequency][panel] */
    float products[MAX_TILES * FREQUENCIES * CHANNEL_BLOCK];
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
