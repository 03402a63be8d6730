/* One line of a record, cut down to what was played: no variations, comments or markup. */
#pragma once

#include "base/buffer.h"
#include "sgf/tree.h"

/* From `node` to the end of its line. */
int line_count_moves(const SgfNode *node, int size);

/* Adds a child of `parent` with the move and the setup stones of `node`. */
SgfNode *line_copy_node(SgfRecord *record, SgfNode *parent, const SgfNode *node);

/* Appends, as SGF, the game that leads to `last`, with its players, rules and ending. False when
 * out of memory. */
bool line_write(const SgfNode *last, Buffer *out);
