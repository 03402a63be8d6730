/* Inside the coach: finding what a move achieves. */
#pragma once

#include "coach/outlook.h"

/* reason_for_move, for a position that need not be a game's. */
Reason merit_of(Evaluator *evaluator, const Board *board, float komi, Colour colour, Point move);

/* Each offers the reasons that it can prove to the comparison. */
void offer_tactics(Comparison *comparison); /* captures, ataris, chases and rescues */
void offer_shapes(Comparison *comparison);  /* cuts, connections, eyes and borders */

/* REASON_LADDER, REASON_TRAP or (for one that can still run) REASON_GAINS: how the chain of
 * `stone` fares against ataris alone, though its owner moves first. */
ReasonCode how_caught(const Board *board, Point stone);
