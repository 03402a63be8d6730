/* The cheapest way to pair everyone: a perfect matching of least cost, by Edmonds' method. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { MAX_MATCHED = 128 };

/* `count` is even. `costs` is [count][count], symmetric and not negative. Sets each one's partner.
 * False when out of memory. */
bool match_cheapest(int count, const int64_t *costs, int *partners);
