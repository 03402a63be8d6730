/* Inside the coach: finding what a move achieves. */
#pragma once

#include "coach/outlook.h"

/* reason_for_move, or reason_for_best_move, for a position that need not be a game's. */
Reason merit_of(Evaluator *evaluator, const Position *position, Point move, bool is_best);

/* Each offers the reasons that it can prove to the comparison. They are listed plainest first. */
void offer_tactics(Comparison *comparison); /* captures, ataris, chases and rescues */
void offer_race(Comparison *comparison);
void offer_shapes(Comparison *comparison);  /* cuts, connections, eyes and borders */
void offer_threats(Comparison *comparison); /* to capture or to cut, and guards against a cut */
void offer_groups(Comparison *comparison);  /* attack and defence of weak groups */
void offer_sente(Comparison *comparison);
void offer_areas(Comparison *comparison); /* territory that is taken, guarded or entered */
void offer_endgame(Comparison *comparison, bool is_best);

typedef enum { NOT_CAUGHT, CAUGHT_IN_LADDER, CAUGHT_OTHERWISE } Catch;

/* How the chain of `stone` fares against ataris alone, though its owner moves first. */
Catch how_caught(const Board *board, Point stone);

/* Whether a chase with this many moves that are not atari is proved to capture the chain. */
bool is_caught(const Board *board, Point stone, Colour to_move, Point ko, int quiet_moves);

/* The stone of a chain by which to name it: the one nearest to the move. */
Point nearest_stone(const Board *board, Point head, Point move);
