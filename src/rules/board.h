/* Stones on a board, without history: a value that is copied freely.
 *
 * A chain (stones of one colour joined along the lines) is a ring through `next`. Each of its
 * stones names the same `head`, at which the chain's liberties and stones are counted. */
#pragma once

#include "rules/point.h"

typedef struct {
    int size;
    int16_t columns, rows;     /* `size`, but for a rectangle: the points outside it stay EMPTY */
    uint64_t hash;             /* of the stones alone */
    uint8_t stone[MAX_POINTS]; /* a Colour */
    Point head[MAX_POINTS], next[MAX_POINTS];
    int16_t liberties[MAX_POINTS], length[MAX_POINTS];
} Board;

void board_init(Board *board, int size);

/* Lays out a Colour for each point, capturing nothing. */
void board_arrange(Board *board, int size, const uint8_t *stones);

/* Cuts it down to the rectangle at its top left, dropping any stones outside. */
void board_crop(Board *board, int columns, int rows);

static inline bool board_has_point(const Board *board, Point point) {
    return point >= 0 && point / board->size < board->rows && point % board->size < board->columns;
}

static inline Neighbours board_neighbours(const Board *board, Point point) {
    return neighbours_within(board->size, board->columns, board->rows, point);
}

/* Of the whole square. */
static inline int board_points(const Board *board) {
    return board->size * board->size;
}

/* Of the chain that holds `stone`. */
static inline int chain_liberties(const Board *board, Point stone) {
    return board->liberties[board->head[stone]];
}

static inline int chain_length(const Board *board, Point stone) {
    return board->length[board->head[stone]];
}

/* These fill `points`, which has room for MAX_POINTS, and return how many. */
int chain_list_stones(const Board *board, Point stone, Point *points);
int chain_list_liberties(const Board *board, Point stone, Point *points);

/* The heads of the distinct chains of `colour` beside `point`. */
Neighbours board_chains_beside(const Board *board, Point point, Colour colour);

/* What a stone of `colour` on the empty `point` would do. */
bool board_is_suicide(const Board *board, Colour colour, Point point);
int board_captures_at(const Board *board, Colour colour, Point point);
int board_liberties_after(const Board *board, Colour colour, Point point); /* 0 for a suicide */
bool board_is_self_atari(const Board *board, Colour colour, Point point);  /* or a suicide */
uint64_t board_hash_after(const Board *board, Colour colour, Point point);
uint64_t board_hash_after_suicide(const Board *board, Colour colour, Point point);

/* Puts a stone on an empty point and returns how many it captured. A suicide removes the
 * player's own chain and returns minus its length. */
int board_play(Board *board, Colour colour, Point point);

/* Whether point_transform leaves every stone's colour where it was. */
bool board_is_symmetric(const Board *board, int symmetry);

/* Whether the chains, counts and hash agree with the stones. */
bool board_is_consistent(const Board *board);
