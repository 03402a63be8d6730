/* Seeded random numbers (SplitMix64), the same on every platform. Not for secrets. */
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t state; /* any value is a good seed */
} Random;

/* Spreads every bit of `value` over the result; also serves as a hash. */
static inline uint64_t scramble(uint64_t value) {
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9u;
    value = (value ^ (value >> 27)) * 0x94D049BB133111EBu;
    return value ^ (value >> 31);
}

uint64_t random_next(Random *random);

/* From 0 to bound - 1. */
int random_below(Random *random, int bound);

/* Above 0 and below 1. */
float random_unit(Random *random);
