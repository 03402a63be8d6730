/* Which puzzle comes next. Each function gives an index into `offers`, or -1 if none will do. */
#pragma once

#include <stdint.h>

/* From the most welcome. */
typedef enum { OFFER_NEW, OFFER_SEEN, OFFER_SOLVED } OfferState;

typedef struct {
    int rating;
    OfferState state;
} DrillOffer;

/* By chance among those near the learner's `rating`; a new one unless none is in reach. */
int drill_choose(const DrillOffer *offers, int count, int rating, uint64_t seed);

/* The same for everyone on `day`. Those of a middling rating take turns, in the order given. */
int drill_daily(const DrillOffer *offers, int count, int day);
