/* Leaving the game as it was played: trying other moves, and playing on from a position. */
#pragma once

#include "sgf/replay.h"

/* The node of the main line from which `node` branches off; `node` itself on the main line. */
const SgfNode *variation_origin(const SgfNode *node);

/* The node for `move` after `node`: the record's own, or a new variation. The main line never
 * changes, even at its end. NULL when out of memory. */
SgfNode *variation_add(SgfRecord *record, SgfNode *node, int size, Move move);

/* Records of other programs end with dead stones on the board, which their players took off. */
bool dead_stones_were_agreed(const SgfNode *root);

/* A new game from the position, under rules that pass rules_check. It keeps the last move where
 * it can, so that a ko cannot be taken back at once. */
void variation_start_game(const SgfPosition *position, Game *game);
