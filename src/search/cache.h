/* Recent evaluations, so that a position reached by another order of moves costs nothing. */
#pragma once

#include "rules/position.h"
#include "search/expansion.h"

typedef struct {
    uint64_t key;
    Expansion expansion;
} CacheEntry;

typedef struct {
    CacheEntry *entries;
    size_t count;
    uint64_t generation; /* part of every key, so that clearing touches no memory */
} Cache;

bool cache_init(Cache *cache, size_t bytes);
void cache_free(Cache *cache);
void cache_clear(Cache *cache);

uint64_t cache_key(const Cache *cache, const Position *position);

bool cache_find(const Cache *cache, uint64_t key, Expansion *expansion);
void cache_store(Cache *cache, uint64_t key, const Expansion *expansion);
