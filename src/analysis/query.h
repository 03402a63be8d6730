/* One query for analysis, checked and read. */
#pragma once

#include <jansson.h>

#include "analysis/settings.h"
#include "rules/game.h"
#include "search/restriction.h"

typedef struct {
    int number, priority;
} Turn;

typedef struct {
    json_t *id;
    AnalysisSettings settings;
    double report_every; /* seconds; 0 for never */
    bool ownership, moves_ownership, policy;
    Restriction *restriction; /* or NULL */

    Rules rules;
    uint8_t stones[MAX_POINTS];
    Colour first_to_move;
    int move_count, turn_count;
    Move *moves;
    Turn *turns;
    int unanswered; /* of the turns: the agenda frees it after the last */
} Query;

typedef struct {
    const char *field;
    Error error;
} Fault;

/* NULL, with the fault, if it cannot be analysed. Adds the fields and settings that it passes over
 * to the object `unused`, as keys. */
Query *query_parse(json_t *request, const AnalysisSettings *settings, json_t *unused, Fault *fault);
void query_free(Query *query);

/* Sets up the game after `turn` moves, and returns who is to move. */
Colour query_game_at(const Query *query, int turn, Game *game);
