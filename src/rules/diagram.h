/* A board as lines of ASCII: X is Black and O is White. */
#pragma once

#include "base/buffer.h"
#include "rules/board.h"

/* Without a newline at the end. */
void diagram_append(Buffer *out, const Board *board);
