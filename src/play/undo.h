/* How far an undo goes back. */
#pragma once

#include "rules/game.h"

enum { NOTHING_TO_UNDO = -1 };

/* The move count to rewind to. A resignation or a loss on time is taken back alone; otherwise the
 * last move of `asker` is, with every reply. EMPTY asks for people who share a board, and takes
 * back one move. */
int undo_target(const Game *game, Colour asker);

/* The same where the opponent must consent: a dispute over dead stones then stands. */
int undo_target_by_consent(const Game *game, Colour asker);
