/* Taking values and nodes out of a record, and reordering it. None of these can fail. */
#pragma once

#include "sgf/tree.h"

/* Drops one of the property's values. The property goes with its last. */
void sgf_remove_value(SgfNode *node, const char *name, const SgfValue *value);

/* Takes a node that has a parent out of its game, with all that follows it. The record still owns
 * them, and their ids stay taken. */
void sgf_detach(SgfNode *node);

/* Makes a node that has a parent the first of its siblings. */
void sgf_make_first(SgfNode *node);
