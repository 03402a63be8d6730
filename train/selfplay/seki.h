/* Sekis to start games from: good players so seldom make one that self-play alone learns little
 * about them. The shapes carry no label. Each game shows what becomes of its own. */
#pragma once

#include "base/random.h"
#include "rules/board.h"

enum { SEKI_SHAPES = 4, SEKI_SMALLEST_BOARD = 7 };

/* Draws a shape on the empty `stones`: at a random place along an edge, in random colours. */
void seki_draw(int shape, int size, Random *random, uint8_t *stones);
