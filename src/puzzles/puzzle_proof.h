/* Whether Black can still do what a puzzle asks, with best play on both sides. */
#pragma once

#include "puzzles/puzzle.h"
#include "tactics/ladder.h"

/* No puzzle of the collection ever comes to unsure. */
typedef enum { PROOF_UNSURE, PROOF_WON, PROOF_LOST } Proof;

/* The chase of capture and escape allows the attacker this many moves that are not atari. */
enum { PUZZLE_QUIET_MOVES = 1 };

/* What counts as a win. It is the puzzle's own, until a wrong move leaves Black less to play for.
 */
typedef struct {
    const Puzzle *puzzle;
    Vitality life; /* within walls: the least with which the owner of the marked stones wins */
    int margin;    /* in the endgame: the least with which Black wins */
} Aim;

Aim aim_of(const Puzzle *puzzle);

/* The aim that White just achieves, in a position whose best play comes to `life`. */
Aim aim_at_life(const Puzzle *puzzle, Vitality life);

static inline Proof victory_of(Colour colour) {
    return colour == BLACK ? PROOF_WON : PROOF_LOST;
}

/* In the position of `game`, with its side to move. */
Proof aim_prove(Aim aim, const Game *game);

/* The same after a legal move, which is then taken back. */
Proof aim_prove_move(Aim aim, Game *game, Point move);

/* What best play makes of marked stones within walls. */
Vitality puzzle_life(const Puzzle *puzzle, const Game *game);

/* Whether marked stones within walls are pass-alive, or joined to their own wall. */
bool puzzle_is_secure(const Puzzle *puzzle, const Board *board);

/* The chase of the marked stones in the position of `game`, their owner winning the kos. */
Chase puzzle_chase(const Puzzle *puzzle, const Game *game, int quiet_moves);

/* Where the last move of `game` took a ko; or NO_POINT. */
Point puzzle_ko_in(const Game *game);
