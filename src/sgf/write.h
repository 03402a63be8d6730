/* Writes a record as FF[4] text, in UTF-8. */
#pragma once

#include "base/buffer.h"
#include "sgf/tree.h"

/* Appends all of its games; false if the record or the buffer has run out of memory. */
bool sgf_write(const SgfRecord *record, Buffer *out);

/* Appends one game. */
void sgf_write_game(const SgfNode *root, Buffer *out);
