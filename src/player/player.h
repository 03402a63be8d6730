/* The computer as a player: thinks in slices, then decides.
 *
 *     player_start(player, game, colour, (Strength){.rung = RUNG_HARD});
 *     while ((wanted = player_visits_wanted(player, affordable)) > 0)
 *         search_run(search, evaluator, wanted < slice ? wanted : slice, NULL);
 *     Decision decision = player_decide(player, evaluator);
 */
#pragma once

#include "player/level.h"
#include "search/search.h"

typedef struct Player Player;

typedef struct {
    int rung;
    int visits;   /* exactly this many; 0 for the rung's own amount */
    bool timed;   /* the top rung thinks for as long as the caller lets it */
    bool patient; /* and beyond that, until it has done the work of the rung below */
} Strength;

/* "Finish it for me": play player_move at this strength, turn after turn, until it passes. */
#define FINISHING_STRENGTH ((Strength){.rung = RUNG_HARD, .visits = 32})

typedef struct {
    Point point;       /* legal; PASS once nothing is left to gain */
    Estimate estimate; /* for the player */
    bool hopeless;     /* it would resign */
} Decision;

/* Thinks with `search`, which stays the caller's. NULL when out of memory. */
Player *player_new(Search *search, uint64_t seed);
void player_free(Player *player);

void player_start(Player *player, const Game *game, Colour colour, Strength strength);

/* How many more visits are of use; 0 when it is ready. A caller with a deadline passes the visits
 * that it still has time for, so that a settled choice ends early; others pass MAX_VISITS. */
int player_visits_wanted(const Player *player, int affordable);

/* May be called at any time after player_start. Near the end of a game it reads a little more. */
Decision player_decide(Player *player, Evaluator *evaluator);

/* All of the above at once, on this thread. */
Decision player_move(Player *player, Evaluator *evaluator, const Game *game, Colour colour,
                     Strength strength);
