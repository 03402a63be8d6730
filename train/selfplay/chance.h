/* Draws from the distributions that self-play needs. */
#pragma once

#include <math.h>
#include <stdbool.h>

#include "base/random.h"

static inline bool happens(Random *random, float probability) {
    return random_unit(random) < probability;
}

/* With mean 1. */
static inline float draw_exponential(Random *random) {
    return -logf(random_unit(random));
}

/* Added to logits, it makes the greatest a fair draw from their softmax. */
static inline float draw_gumbel(Random *random) {
    return -logf(draw_exponential(random));
}

static inline float draw_normal(Random *random) {
    float radius = sqrtf(2 * draw_exponential(random));
    return radius * cosf(6.2831853f * random_unit(random));
}
