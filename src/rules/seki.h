/* Seki, told from the shapes alone once it is known which stones are dead. */
#pragma once

#include "rules/board.h"

/* Marks the stones and eyes of groups that live without two eyes, against another such group.
 * `living` is the board less its dead stones, and `owner` has whose stone or enclosed point each
 * point then is. */
void mark_seki(const Board *board, const uint8_t *living, const uint8_t *owner, bool *seki);
