/* Advances the games on every thread, then collects the finished ones, in order, on one. */
#include "selfplay/pool.h"

#include <stdlib.h>
#include <string.h>

#include "selfplay/actor.h"
#include "selfplay/crew.h"

typedef enum { SEAT_FREE, SEAT_PLAYING, SEAT_FINISHED } Seat;

struct Pool {
    PoolSettings settings;
    int points, simulations;
    Crew *crew;
    Actor *actors;
    Seat *seats; /* apart from the actors, so that a glance at all of them is cheap */
};

int pool_longest_game(int size) {
    return longest_game(size);
}

/* A game that asks nothing leaves its last question standing, and ignores the answer. */
static void advance(void *context, int index) {
    Pool *pool = context;
    size_t points = pool->points;
    Actor *actor = &pool->actors[index];
    const float *result = pool->settings.results + index * (points + 1 + RESULT_EXTRAS);
    NetInput input;
    if (pool->seats[index] == SEAT_FINISHED)
        return;
    if (pool->seats[index] == SEAT_FREE) {
        actor_start(actor, &input);
        pool->seats[index] = SEAT_PLAYING;
    } else if (!actor_advance(actor, result, pool->simulations, &input)) {
        pool->seats[index] = SEAT_FINISHED;
        return;
    }
    memcpy(pool->settings.planes + index * points, input.planes, points * sizeof *input.planes);
    pool->settings.komi[index] = input.komi;
}

static void collect(Pool *pool, int index, PoolTally *tally) {
    const Actor *actor = &pool->actors[index];
    if (tally->examples + actor->game.move_count > pool->settings.example_capacity)
        return;
    float *free_row = pool->settings.examples + tally->examples * example_length(pool->points);
    tally->examples += journal_write_examples(&actor->journal, &actor->game, free_row);
    tally->games++;
    tally->moves += actor->game.move_count;
    pool->seats[index] = SEAT_FREE;
}

void pool_step(Pool *pool, int simulations, PoolTally *tally) {
    pool->simulations = simulations < MAX_SIMULATIONS ? simulations : MAX_SIMULATIONS;
    crew_run(pool->crew, pool->settings.games);
    for (int index = 0; index < pool->settings.games; index++)
        if (pool->seats[index] == SEAT_FINISHED)
            collect(pool, index, tally);
}

static bool check_settings(const PoolSettings *settings, Error *error) {
    Rules rules = rules_default(settings->size, 0);
    if (!rules_check(&rules, error))
        return false;
    if (settings->games < 1 || settings->games > MAX_POOL_GAMES)
        return error_set(error, "a pool holds from 1 to %d games", MAX_POOL_GAMES);
    if (settings->threads < 1 || settings->threads > MAX_CREW)
        return error_set(error, "self-play runs on 1 to %d threads", MAX_CREW);
    if (settings->example_capacity < longest_game(settings->size))
        return error_set(error, "there must be room for the examples of a whole game");
    return true;
}

static bool equip(Pool *pool, const PoolSettings *settings) {
    pool->settings = *settings;
    pool->points = settings->size * settings->size;
    pool->actors = calloc(settings->games, sizeof *pool->actors);
    pool->seats = calloc(settings->games, sizeof *pool->seats);
    pool->crew = crew_new(settings->threads, advance, pool);
    bool complete = pool->actors && pool->seats && pool->crew;
    Random seeds = {scramble(settings->seed)};
    for (int index = 0; complete && index < settings->games; index++) {
        complete = actor_init(&pool->actors[index], settings->size, random_next(&seeds));
        pool->actors[index].tree.reads = settings->reads;
    }
    return complete;
}

Pool *pool_new(const PoolSettings *settings, Error *error) {
    if (!check_settings(settings, error))
        return NULL;
    Pool *pool = calloc(1, sizeof *pool);
    if (pool && equip(pool, settings))
        return pool;
    pool_free(pool);
    error_set(error, "out of memory for %d games", settings->games);
    return NULL;
}

void pool_free(Pool *pool) {
    if (!pool)
        return;
    crew_free(pool->crew);
    for (int index = 0; pool->actors && index < pool->settings.games; index++)
        actor_free(&pool->actors[index]);
    free(pool->actors);
    free(pool->seats);
    free(pool);
}
