/* The game that the page has loaded into this instance, on which the other exports work. */
#pragma once

#include "rules/game.h"

Game *loaded_game(void);

/* Writes what the page calls a Position (web/src/core/types.ts). */
void reply_position(const char *key, const Game *game);

/* Writes the member "outcome": an Outcome, or null while the game goes on. */
void reply_outcome(Outcome outcome);

/* Answers with a Refusal, unless the move is legal. */
void reply_refusal(Verdict verdict);
