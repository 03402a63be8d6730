/* Where a player stands, worked out afresh from their games against the computer. Only the games
 * are stored, so two devices' histories can be merged. */
#pragma once

#include "rating/odds.h"
#include "rating/rungs.h"

typedef enum {
    RATED_WON,
    RATED_DRAWN,
    RATED_LOST,
    RATED_ABANDONED, /* left when it was clearly lost */
    RATED_LOSING,    /* clearly lost, and still going; abandoned a day later */
} RatedResult;

typedef struct {
    double time; /* in seconds */
    int rung;
    Odds odds;
    RatedResult result;
} RatedGame;

typedef struct {
    int wins, draws, losses;
    bool is_beaten; /* in an even game, which earns its badge */
} RungTally;

/* The first games are fitted together, until the rating is sure or there are this many. */
enum { MAX_FIRST_GAMES = 40 };

typedef struct {
    Glicko glicko;
    double time; /* of the last game */
    int games;
    RungTally tallies[RUNG_HARD]; /* from the lowest rung up */
    Glicko guess;                 /* before any game */
    bool is_settled;              /* the first games are behind */
    Encounter first[MAX_FIRST_GAMES];
} Career;

/* `reached` is the rung that release 1.0.0's ladder stood on; RUNG_LOWEST for a newcomer. */
void career_start(Career *career, int reached);

/* Whether the game bears on the rating, as of `now`. */
bool career_counts(const RatedGame *game, double now);

/* Games come in the order of their times. True if this one earns a badge. */
bool career_add(Career *career, const RatedGame *game);

/* Whether the rating is still a rough one, or has become so again by `now`. */
bool career_is_provisional(const Career *career, double now);

/* The rung above the highest beaten, or else the lowest still unbeaten; 0 once all are beaten. */
int career_next_rung(const Career *career);
