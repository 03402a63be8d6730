/* Many self-play games in lock step: each step takes one network result for every game, and asks
 * for the next. This is all that the shared library offers; train/pool.py mirrors it.
 *
 * The same seed and results give the same examples in the same order, on any number of threads. */
#pragma once

#include <stdint.h>

#include "base/error.h"

#define POOL_API __attribute__((visibility("default")))

enum { MAX_POOL_GAMES = 1 << 16 };

typedef struct Pool Pool;

/* The arrays are the caller's, and must outlive the pool. */
typedef struct {
    int size, games, threads;
    int example_capacity; /* at least pool_longest_game(size) */
    uint64_t seed;
    uint16_t *planes;     /* [games][points]: a NetInput's, */
    float *komi;          /* [games]: and its komi */
    const float *results; /* [games][points + 3]: see tree.h */
    float *examples;      /* [example_capacity][4 * points + 5]: see journal.h */
    bool reads;           /* the planes include those of net_input_add_reading */
} PoolSettings;

/* Zeroed at first. The caller takes the waiting examples by setting `examples` back to 0. */
typedef struct {
    int64_t examples, games, moves;
} PoolTally;

POOL_API int pool_longest_game(int size);

POOL_API Pool *pool_new(const PoolSettings *settings, Error *error);
POOL_API void pool_free(Pool *pool);

/* Reads `results` (not on the first step), and fills `planes` and `komi`. A finished game adds to
 * `examples`, or waits until it finds room there. At most 128 `simulations` are used. */
POOL_API void pool_step(Pool *pool, int simulations, PoolTally *tally);
