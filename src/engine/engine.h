/* The computer player on this machine: its network, threads and clock. */
#pragma once

#include <stdio.h>

#include "player/player.h"

enum { MAX_THREADS = 256, SEARCH_MEGABYTES = 64 };

/* For programs that ask: the release whose protocols and networks we follow. */
#define KATAGO_VERSION "1.16.4+nefes-" NEFES_VERSION

typedef struct {
    const char *net_path; /* NULL for the networks inside the program */
    int threads;
    uint64_t seed;
} EngineSettings;

typedef struct Engine Engine;

Engine *engine_new(const EngineSettings *settings, Error *error);
void engine_free(Engine *engine);

/* For direct use on the calling thread. */
Search *engine_search(Engine *engine);
Evaluator *engine_evaluator(Engine *engine, int size);
const Net *engine_net(const Engine *engine);

/* Runs the search on all threads for `visits` more visits or `seconds` (0: no limit). */
void engine_run(Engine *engine, int visits, double seconds);

/* The same for a search of the caller's. */
void engine_run_search(Engine *engine, Search *search, int visits, double seconds);

/* Names where the moves are sent, or NULL. Once nobody can read that, engine_move cuts its search
 * short. The end of the input would prove nothing: `echo genmove b | nefes gtp` wants its move. */
void engine_set_audience(Engine *engine, FILE *output);

/* Chooses a move, thinking for no longer than about `seconds` (0: no limit). */
Decision engine_move(Engine *engine, const Game *game, Colour colour, Strength strength,
                     double seconds);
