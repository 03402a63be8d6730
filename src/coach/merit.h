/* Inside the coach: finding what a move achieves. */
#pragma once

#include "coach/outlook.h"

/* reason_for_move, for a position that need not be a game's. */
Reason merit_of(Evaluator *evaluator, const Position *position, Point move);

/* Each offers the reasons that it can prove to the comparison. */
void offer_tactics(Comparison *comparison); /* captures, ataris, chases and rescues */
void offer_shapes(Comparison *comparison);  /* cuts, connections, eyes and borders */

typedef enum { NOT_CAUGHT, CAUGHT_IN_LADDER, CAUGHT_OTHERWISE } Catch;

/* How the chain of `stone` fares against ataris alone, though its owner moves first. */
Catch how_caught(const Board *board, Point stone);
