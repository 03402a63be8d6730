/* Inside the review: one position, and what the search makes of it. */
#pragma once

#include "review/review.h"

typedef struct {
    Game game; /* counted by area, whatever the record says */
    Colour to_move;
    bool dead_stay;  /* in truth two passes count the board as it stands */
    EndReason ended; /* END_NONE unless the result is known without a search */
} ReviewPosition;

/* Takes `game` as it is in the record, in which `agreed` stones may have been taken off. */
void review_position_init(ReviewPosition *position, const Game *game, Colour to_move, bool agreed);

/* Fills in the position's part of `step`. A win by the first capture leaves its lead alone. */
void review_position_read(const ReviewPosition *position, const Search *search, ReviewStep *step);
