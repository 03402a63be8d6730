/* Inside the review: one position, and what the search makes of it. */
#pragma once

#include "review/review.h"

typedef struct {
    /* Always searched as if dead stones were agreed on. Otherwise the lines in which a side passes
     * too soon would blur the lead by several points for as long as dead stones are left. */
    Game game;
    Colour to_move;
    bool dead_stay;  /* in truth two passes count the board as it stands */
    EndReason ended; /* END_NONE unless the result is known without a search */
} Spot;

/* Takes `game` as it is in the record, in which `agreed` stones may have been taken off. */
void spot_init(Spot *spot, const Game *game, Colour to_move, bool agreed);

/* Fills in the position's part of `step`. A win by the first capture leaves its lead alone. */
void spot_read(const Spot *spot, const Search *search, ReviewStep *step);
