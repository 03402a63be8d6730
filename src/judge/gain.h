/* Inside ending_read: what a side can still gain in a game that looks finished. */
#pragma once

#include "judge/status.h"

/* The game as it would be counted. */
typedef struct {
    const Game *game;
    const Status *status;
    const uint8_t *owner; /* of each point, once the dead stones are off */
} Finish;

typedef struct {
    Point move;    /* NO_POINT if there is nothing to gain */
    Point defence; /* with which the other side, moving first, prevents it */
    float points;  /* 0 if it is unsure that there is a gain */
} Gain;

#define NO_GAIN ((Gain){NO_POINT, NO_POINT, 0})

/* Follows the network's lines after its own first moves, and after those that it overlooks. */
Gain gain_by_network(Evaluator *evaluator, const Finish *finish, Colour attacker);

/* Has the solver attack the other side's small groups, whose vital points the network misses. */
Gain gain_by_solver(const Finish *finish, Colour attacker);

/* Marks the points of territories that are so wide and so thinly held that an invasion is worth
 * trying, whatever the network expects of perfect play. Returns how many. */
int mark_room_to_invade(const Finish *finish, Colour attacker, bool *marks);
