/* Stones whose life hung on a move, by the search's ownership before and after it. The coach
 * reads one move ahead; this explains the losses that take longer to show. */
#pragma once

#include "review/review.h"

/* Replaces the bare fault of `step` if a group died or got away. `board` is before the move. */
void explain_by_fate(const Board *board, const ReviewStep *before, ReviewStep *step);
