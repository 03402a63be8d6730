/* Whether Black can still do what a puzzle asks, with best play on both sides. */
#pragma once

#include "puzzles/puzzle.h"
#include "tactics/ladder.h"

/* Won and lost hold whoever wins the kos. No puzzle of the collection ever comes to unsure. */
typedef enum { PROOF_UNSURE, PROOF_WON, PROOF_LOST } Proof;

/* The chase of capture and escape allows the attacker this many moves that are not atari. */
enum { PUZZLE_QUIET_MOVES = 1 };

static inline bool puzzle_is_chase(const Puzzle *puzzle) {
    return puzzle->task == TASK_CAPTURE || puzzle->task == TASK_ESCAPE;
}

/* In the position of `game`, with its side to move. */
Proof puzzle_prove(const Puzzle *puzzle, const Game *game);

/* The same after a legal move, which is then taken back. */
Proof puzzle_prove_move(const Puzzle *puzzle, Game *game, Point move);

/* The chase of the marked stones in the position of `game`, their owner winning the kos. */
Chase puzzle_chase(const Puzzle *puzzle, const Game *game, int quiet_moves);
