/* Inside life.h: the part of the board on which a chain's fate is read out.
 *
 * The solver cannot see past a zone, so an arena has two, with the same points in play. Each gives
 * all that lies outside to one side, so that what the other side achieves in it is sure. */
#pragma once

#include "tactics/zone.h"

typedef struct {
    bool in_play[MAX_POINTS];
    int empty;      /* points in play */
    bool is_closed; /* a longer reach would add nothing */

    /* The outside is the attacker's, and cannot be captured. Life here is life on the board. */
    Zone besieged;
    /* The outside is the owner's, and reaching it is an escape. Death here is death on the board,
     * if the stones in `wall` live. Those that are pass-alive are not listed. */
    Zone open;
    bool wall[MAX_POINTS], has_wall;

    /* By Colour: a chain whose capture the solver takes for the end of the fight, which is a rule
     * of thumb and no proof. */
    bool has_long_chain[COLOURS];
} Arena;

/* The points up to `reach` empty points away from `target`, and the chains on the way there. The
 * `stops`, which are whole chains or empty points, are neither entered nor crossed. */
void points_in_reach(const Board *board, Point target, const bool *stops, int reach, bool *reached);

/* `strong` has the attacker's chains that may serve as a wall. `barred` has empty points to leave
 * out. */
void arena_around(const Board *board, Point target, const bool *strong, const bool *barred,
                  int reach, Arena *arena);
