/* What steers the search. A change to a default is decided by a match: see docs/engine.md. */
#pragma once

#include "base/error.h"

typedef struct {
    /* How strongly a move's prior draws visits, against its utility so far. */
    float exploration;
    /* An untried move is valued at its parent's utility less this times the root of the prior that
     * has been tried. */
    float untried_discount;
    /* The policy's, of a calibrated network; one from self-play alone is too sharp on 9x9, and too
     * flat on 19x19. */
    float temperature, temperature_9x9, temperature_19x19;
    /* Utility is the chance to win, from -1 to 1, plus up to points_weight for the lead. Once the
     * result is certain, up to decided_points_weight more keeps the play tight. */
    float points_weight, decided_points_weight;
    /* The move played has the best utility less `caution` standard errors, among the moves with at
     * least contender_share of the most visits. */
    float caution, contender_share;
} SearchParameters;

SearchParameters search_parameters_default(void);

/* Applies "NAME=VALUE". The error lists the names, or gives the value's range. */
bool search_parameters_set(SearchParameters *parameters, const char *setting, Error *error);

float policy_temperature(const SearchParameters *parameters, bool is_calibrated, int size);
