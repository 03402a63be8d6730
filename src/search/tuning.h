/* The search's constants. A change to one is decided by a match: see docs/engine.md. */
#pragma once

/* How strongly a move's prior draws visits, against its utility so far. */
#define EXPLORATION 0.95f

/* An untried move is valued at its parent's utility less this times the root of the prior tried. */
#define UNTRIED_DISCOUNT 0.1f

/* The network's policy is too sharp on 9x9, and too flat on 19x19. */
#define TEMPERATURE_9X9 1.45f
#define TEMPERATURE_19X19 0.85f

/* Utility is the chance to win, from -1 to 1, plus up to POINTS_WEIGHT for the lead. Once the
 * result is certain, up to DECIDED_POINTS_WEIGHT more keeps the play tight. */
#define POINTS_WEIGHT 0.5f
#define DECIDED_POINTS_WEIGHT 0.5f

/* The move played has the best utility less this many standard errors, among the moves with at
 * least CONTENDER_SHARE of the most visits. */
#define CAUTION 2.5f
#define CONTENDER_SHARE 0.2f
