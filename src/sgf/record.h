/* A Game as a record. */
#pragma once

#include "base/buffer.h"
#include "rules/game.h"
#include "sgf/tree.h"

/* Any of these may be NULL. */
typedef struct {
    const char *black, *white;
    const char *date;   /* as 2031-04-09 */
    const char *result; /* in place of the game's own */
} SgfHeading;

/* The result that a record states, in its own words. It may be one that no Game can reach: a
 * forfeit, "Void", or a count by other rules. None when zeroed. */
typedef struct {
    char text[256];
    uint64_t game; /* the fingerprint of the game that it belongs to */
} SgfStatedResult;

/* `game` is the whole of the main line from `root`, as its reader will keep it. */
SgfStatedResult sgf_stated_result(const SgfNode *root, const Game *game);

/* For SgfHeading: the result, if the game is as it was loaded; else NULL. */
const char *sgf_standing_result(const SgfStatedResult *stated, const Game *game);

/* Adds the game with its rules, start, moves and result, and returns its root. */
SgfNode *sgf_add_played_game(SgfRecord *record, const Game *game, SgfHeading heading);

/* Appends the game as FF[4] text; false when out of memory. */
bool sgf_write_played_game(const Game *game, SgfHeading heading, Buffer *out);
