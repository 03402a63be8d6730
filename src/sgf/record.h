/* A Game as a record. */
#pragma once

#include "base/buffer.h"
#include "rules/game.h"
#include "sgf/tree.h"

/* Any of these may be NULL. */
typedef struct {
    const char *black, *white;
    const char *date; /* as 2031-04-09 */
} SgfHeading;

/* Adds the game with its rules, start, moves and result, and returns its root. */
SgfNode *sgf_add_played_game(SgfRecord *record, const Game *game, SgfHeading heading);

/* Appends the game as FF[4] text; false when out of memory. */
bool sgf_write_played_game(const Game *game, SgfHeading heading, Buffer *out);
