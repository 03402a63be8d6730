/* Recent evaluations, so that a position reached by another order of moves costs nothing. */
#pragma once

#include "search/evaluation.h"
#include "search/position.h"

typedef struct {
    uint64_t key;
    Evaluation evaluation;
} CacheEntry;

typedef struct {
    CacheEntry *entries;
    size_t count;
    uint64_t generation; /* part of every key, so that clearing touches no memory */
} Cache;

bool cache_init(Cache *cache, size_t bytes);
void cache_free(Cache *cache);
void cache_clear(Cache *cache);

/* Covers all of the input but the last two moves, which hint at the answer without changing it. */
uint64_t cache_key(const Cache *cache, const Position *position, const NetInput *input);

bool cache_find(const Cache *cache, uint64_t key, Evaluation *evaluation);
void cache_store(Cache *cache, uint64_t key, const Evaluation *evaluation);
