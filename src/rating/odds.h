/* What a game's board, handicap and komi do to the computer's strength. */
#pragma once

#include "rating/glicko.h"
#include "rules/game.h"

typedef struct {
    int size;
    /* The player's points over a perfectly fair game, doubled; negative if it is the computer's. */
    int head_start_halves;
} Odds;

/* False for a game that says nothing of a player's level: Capture Go, a position that was set up,
 * or a board so small that the komi decides. */
bool odds_of(const Game *game, Colour player, Odds *odds);

/* Whether the player has no more than Black has under any komi in common use. */
bool odds_are_even(Odds odds);

/* A game against `rung` as Glicko takes it. The less like an even 9x9 game, the less it weighs. */
Encounter odds_encounter(Odds odds, int rung, double score);
