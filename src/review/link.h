/* A game as text that fits in an address, so that sharing it needs no storage.
 *
 * Version 1 is "1." and then base64url (RFC 4648, unpadded) of the game's SGF in UTF-8, in which a
 * node such as ";B[cd]" may stand as two bytes, high byte first: 0xF800, plus 400 for White, plus
 * 20 * column + row, or plus 399 for a pass. UTF-8 never uses such a first byte. */
#pragma once

#include "base/buffer.h"
#include "sgf/tree.h"

typedef enum { LINK_READ, LINK_DAMAGED, LINK_NEWER } LinkStatus;

/* Appends the link for the line that leads to `last`. False when out of memory. */
bool link_write(const SgfNode *last, Buffer *link);

/* The same for a whole record, with its variations and comments. */
bool link_write_text(const char *sgf, Buffer *link);

/* Appends the SGF that a link holds. A link that was cut short gives a record that is cut off. */
LinkStatus link_read(const char *link, Buffer *sgf);
