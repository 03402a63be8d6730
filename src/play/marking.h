/* Agreeing on dead stones. A `proposal` is the judge's view of them, in whole chains. */
#pragma once

#include "rules/game.h"

/* Marks the chain at `stone`, which must be on the board. Marking it as it is changes nothing, and
 * so keeps the acceptances. */
void marking_set(Game *game, Point stone, bool is_dead);

/* One stone of each chain that is not marked as proposed; returns how many. */
int marking_differences(const Game *game, const bool *proposal, Point *stones);

void marking_propose(Game *game, const bool *proposal);

/* A person accepts the marks as they stand. The computer agrees if they are its own proposal, and
 * otherwise plays on. */
void marking_accept_against_computer(Game *game, const bool *proposal);

/* Whether a game that has been counted could still have its dead stones marked. */
bool marking_may_reopen(const Game *game);
void marking_reopen(Game *game);

/* Those of `dead` that the side to move must capture before it passes; returns how many. */
int marking_left_to_capture(const Game *game, const bool *dead, bool *stones);
