#include "search/cache.h"

#include <stdlib.h>

#include "base/random.h"

bool cache_init(Cache *cache, size_t bytes) {
    size_t count = bytes / sizeof(CacheEntry) + 1;
    *cache = (Cache){.entries = calloc(count, sizeof(CacheEntry)), .count = count, .generation = 1};
    return cache->entries != NULL;
}

void cache_free(Cache *cache) {
    free(cache->entries);
}

void cache_clear(Cache *cache) {
    cache->generation++;
}

static uint64_t extend(uint64_t key, int value) {
    return scramble(key + (uint64_t)value + 1);
}

uint64_t cache_key(const Cache *cache, const Position *position, const NetInput *input) {
    uint64_t key = extend(scramble(cache->generation) ^ position->board.hash, input->size);
    key = extend(key, (int)(2 * position->situation.komi));
    key = extend(key, 2 * (int)position->situation.to_move + position->passes);
    key = extend(key, position->game->rules.first_capture);
    for (int point = 0; point < input->size * input->size; point++)
        if (input->planes[point] & 1 << PLANE_FORBIDDEN)
            key = extend(key, point);
    return key | 1; /* an unused entry's is 0 */
}

static CacheEntry *entry_for(const Cache *cache, uint64_t key) {
    return &cache->entries[(key >> 1) % cache->count];
}

bool cache_find(const Cache *cache, uint64_t key, Evaluation *evaluation) {
    const CacheEntry *entry = entry_for(cache, key);
    if (entry->key == key)
        *evaluation = entry->evaluation;
    return entry->key == key;
}

void cache_store(Cache *cache, uint64_t key, const Evaluation *evaluation) {
    *entry_for(cache, key) = (CacheEntry){key, *evaluation};
}
