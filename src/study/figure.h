/* A position with numbered moves, as books print it: captured stones stay in the picture, and a
 * move that has no point to itself goes into a note. */
#pragma once

#include "sgf/replay.h"

enum { FIGURE_MOVES = 999 };

typedef struct {
    Move move;
    int number;
    bool is_note; /* a pass, or its point is taken */
} FigureMove;

typedef struct {
    Board before;
    int count;
    FigureMove moves[FIGURE_MOVES];
} Figure;

typedef struct {
    int most;  /* moves that can be numbered: those since stones were last set up */
    int usual; /* a variation's own moves; on the main line, all */
} FigureReach;

FigureReach figure_reach(const SgfNode *node);

/* Numbers up to `count` moves, ending at `node`: from 1, or else as the game does. False when out
 * of memory. */
bool figure_of(const SgfNode *node, int count, bool from_one, Figure *figure);
