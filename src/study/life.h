/* Can this group live? The question is about one chain, and is asked twice: with its owner to
 * move, and with the opponent. */
#pragma once

#include "net/net.h"

enum { LIFE_LINE = 24 };

typedef enum {
    LIFE_UNCLEAR,
    LIFE_ALIVE,
    LIFE_SEKI, /* safe from capture, but it cannot make two eyes */
    LIFE_KO,
    LIFE_DEAD,
    LIFE_UNSETTLED, /* only of the two prospects together: it depends on who moves */
} LifeStatus;

/* From the weakest. */
typedef enum {
    CERTAINTY_ESTIMATED,        /* by the network */
    CERTAINTY_PROVED_IF_WALLED, /* as in a problem: provided that the surrounding stones live */
    CERTAINTY_PROVED,
} Certainty;

/* What comes of it if one side moves first. */
typedef struct {
    LifeStatus status;
    Certainty certainty;
    int length;
    Point line[LIFE_LINE]; /* the sides alternate; empty if no move makes a difference */
    bool wall[MAX_POINTS]; /* the stones that the proof takes to be alive */
} Prospect;

typedef struct {
    LifeStatus status;
    Certainty certainty;
    Prospect first[COLOURS]; /* by the Colour that moves first */
} Life;

/* `target` is a stone, and every chain on the board has a liberty. */
void life_read(const Game *game, Point target, Evaluator *evaluator, Life *life);
