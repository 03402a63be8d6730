/* What is drawn on a puzzle's board, for its task to refer to. */
#pragma once

#include "puzzles/puzzle.h"

typedef enum {
    PUZZLE_UNMARKED,
    PUZZLE_TARGET,
    PUZZLE_FRIEND, /* a stone that the target is to be joined to, or cut from */
    PUZZLE_RIVAL,  /* a black stone that races it */
    PUZZLE_OPEN,   /* an empty point that is still in dispute, in the endgame */
} PuzzleMark;

void puzzle_marks(const Puzzle *puzzle, PuzzleMark marks[PUZZLE_POINTS]);
