/* Finding one side's costliest moves in a game, a move at a time: a glance at each of them, then
 * the coach's full judgement of those that look worst.
 *
 *     finder_init(finder, game, colour);
 *     while (finder_step(finder, coach))
 *         show(finder_progress(finder));
 */
#pragma once

#include "mistakes/slip.h"

enum { MAX_FAULTS = 5, MAX_SLIPS = 3 };

typedef struct {
    Slip slip;
    ReasonCode code;
} Fault;

typedef struct {
    Game game;
    Colour colour;
    int glanced, judged;        /* how many moves */
    float suspicion[MAX_MOVES]; /* the loss at a glance; 0 once the move is dealt with */
    int fault_count;
    Fault faults[MAX_FAULTS]; /* costliest first, and no two from one fight */
} Finder;

void finder_init(Finder *finder, const Game *game, Colour colour);

/* False once there is nothing more to do. In Capture Go that is at once. */
bool finder_step(Finder *finder, const Coach *coach);

/* From 0 to 1. */
float finder_progress(const Finder *finder);

/* Those faults that make puzzles, in the game's order. Returns how many. */
int finder_slips(const Finder *finder, Slip slips[MAX_SLIPS]);
