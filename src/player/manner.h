/* The kinds of move that some of the lower rungs are fond of, which gives each a character. */
#pragma once

#include "rules/board.h"

typedef enum {
    MANNER_NONE,
    MANNER_EDGE,     /* the first two lines */
    MANNER_CAPTURES, /* a capture or an atari */
    MANNER_WALLS,    /* carries a straight row of its stones on */
    MANNER_CENTRE,   /* above the third line */
    MANNER_CONTACT,  /* touches an opposing stone */
    MANNER_JUMPS,    /* touches no stone, a jump or a knight's move from one of its own */
    MANNERS,
} Manner;

/* Whether a stone of `colour` on the empty `point` is of that kind. */
bool manner_likes(Manner manner, const Board *board, Colour colour, Point point);
