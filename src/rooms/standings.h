/* Who leads in a room. Scores are in halves: a win is 2. */
#pragma once

#include "rooms/room.h"

typedef struct {
    int member;
    int place; /* shared by those whom nothing parts */
    int games; /* played to a result, so without byes */
    int wins;  /* with draws and byes */
    int score; /* the wins; under McMahon, with the start and half of each round that was missed */
    int sos, sosos;
} Standing;

/* Fills in every member's, by index. A round without an opponent counts for the sums as if against
 * someone with the player's own starting score. */
void standings_by_member(const Room *room, Standing *standings);

/* Those who play or have played, best first. Returns how many. */
int standings_in_order(const Room *room, Standing *standings);

/* What the result gives `member`, who is in the pairing. */
int pairing_halves_for(const Pairing *pairing, int member);

static inline int pairing_opponent_of(const Pairing *pairing, int member) {
    return pairing->black == member ? pairing->white : pairing->black;
}
