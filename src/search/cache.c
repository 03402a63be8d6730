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

uint64_t cache_key(const Cache *cache, const Position *position) {
    return (scramble(cache->generation) ^ position_hash(position)) | 1; /* an unused entry's is 0 */
}

static CacheEntry *entry_for(const Cache *cache, uint64_t key) {
    return &cache->entries[(key >> 1) % cache->count];
}

bool cache_find(const Cache *cache, uint64_t key, Expansion *expansion) {
    const CacheEntry *entry = entry_for(cache, key);
    if (entry->key == key)
        *expansion = entry->expansion;
    return entry->key == key;
}

void cache_store(Cache *cache, uint64_t key, const Expansion *expansion) {
    *entry_for(cache, key) = (CacheEntry){key, *expansion};
}
