/* Inside life.h: a chain's fate as the solver proves it, and a line that shows it. */
#pragma once

#include "study/arena.h"
#include "study/forecast.h"

/* False, leaving `prospect` alone, if nothing is proved in this arena or `budget`, in positions,
 * runs out. The network only chooses among moves that the solver vouches for. */
bool prove_in_arena(const Forecaster *forecaster, const Arena *arena, const Position *start,
                    int *budget, Prospect *prospect);

/* The same for a capture that is proved on the whole board, such as a ladder. */
bool prove_by_chase(const Position *start, Point target, Prospect *prospect);
