/* Plays one game against itself, pausing whenever it needs the network. */
#pragma once

#include "selfplay/halving.h"
#include "selfplay/journal.h"
#include "selfplay/opening.h"

/* It points into itself, so it must stay where it was made. */
typedef struct {
    int size;
    Random random;
    Opening opening;
    int decided_turns; /* in a row, in which the winner seemed certain */
    Halving halving;
    Journal journal;
    Tree tree;
    Game game;
} Actor;

/* `actor` is zeroed. False when out of memory; it must be freed even then. */
bool actor_init(Actor *actor, int size, uint64_t seed);
void actor_free(Actor *actor);

/* Begins a new game, with its first question in `input`. */
void actor_start(Actor *actor, NetInput *input);

/* Takes the answer to the last question and asks the next; false instead if the game is over.
 * A new search gets `simulations` visits, up to MAX_SIMULATIONS. */
bool actor_advance(Actor *actor, const float *result, int simulations, NetInput *input);
