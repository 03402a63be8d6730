#include "drill/choice.h"

#include <limits.h>
#include <stdbool.h>
#include <stdlib.h>

#include "base/random.h"

/* In rating points. Aiming a little low lets a learner solve more than they fail. */
enum { AIMED_BELOW = 70, SCATTER = 150 };
static const int PENALTIES[] = {[OFFER_NEW] = 0, [OFFER_SEEN] = 450, [OFFER_SOLVED] = 600};

enum { EASIEST_DAILY = 700, HARDEST_DAILY = 1400 };

int drill_choose(const DrillOffer *offers, int count, int rating, uint64_t seed) {
    Random random = {seed};
    int best = -1, least = INT_MAX;
    for (int i = 0; i < count; i++) {
        int distance = abs(offers[i].rating - (rating - AIMED_BELOW));
        int cost = (distance > SCATTER ? distance : 0) + PENALTIES[offers[i].state] +
                   random_below(&random, SCATTER);
        if (cost < least)
            best = i, least = cost;
    }
    return best;
}

static bool suits_everyone(DrillOffer offer) {
    return offer.rating >= EASIEST_DAILY && offer.rating <= HARDEST_DAILY;
}

int drill_daily(const DrillOffer *offers, int count, int day) {
    int suitable = 0;
    for (int i = 0; i < count; i++)
        suitable += suits_everyone(offers[i]);
    int place = suitable > 0 ? abs(day) % suitable : 0;
    for (int i = 0; i < count; i++)
        if (suits_everyone(offers[i]) && place-- == 0)
            return i;
    return -1;
}
