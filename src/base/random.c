#include "base/random.h"

#include <assert.h>

uint64_t random_next(Random *random) {
    random->state += 0x9E3779B97F4A7C15u;
    return scramble(random->state);
}

int random_below(Random *random, int bound) {
    assert(bound > 0);
    return (int)((random_next(random) >> 32) * (uint64_t)bound >> 32);
}

float random_unit(Random *random) {
    return ((float)(random_next(random) >> 41) + 0.5f) / (float)(1 << 23);
}
