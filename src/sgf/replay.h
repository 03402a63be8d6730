/* Plays a record's nodes into a Game. Moves that our rules forbid are applied, and reported. */
#pragma once

#include "rules/game.h"
#include "sgf/problem.h"
#include "sgf/tree.h"

/* A Game knows only moves, so setup stones in mid-game start it afresh from their position. */
typedef struct {
    Game game;
    Colour to_move;    /* differs from the game's own where the record says so, by PL */
    int earlier_moves; /* those before `game` started */
    int earlier_captures[COLOURS];
    Colour last_mover;       /* EMPTY where either side may move */
    bool restores_territory; /* if play goes on after marking */
} SgfPosition;

/* The number of the last move played; 0 before the first. */
static inline int sgf_move_number(const SgfPosition *position) {
    return position->earlier_moves + position->game.move_count;
}

/* The position once `node` has been played. Adds to `problems`, which may be NULL, what is wrong
 * on the way there. False when out of memory. */
bool sgf_replay(const SgfNode *node, SgfPosition *position, SgfProblems *problems);

/* Goes on from the position at a node's parent to the position at `node`. */
void sgf_step(const SgfNode *node, SgfPosition *position, SgfProblems *problems);

/* Makes the game's own turn agree with `to_move`, for playing on. Where PL has given a side two
 * moves running, that starts the game afresh. */
void sgf_hand_over(SgfPosition *position);

/* The end of the main line, with the ending that the record states: a resignation, a loss on
 * time, or the dead stones that were agreed. It undoes sgf_add_played_game. */
bool sgf_replay_to_end(const SgfNode *root, SgfPosition *position, SgfProblems *problems);
