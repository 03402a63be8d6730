/* A review as JSON, for the page and for `nefes review --json`. See docs/review.md. */
#pragma once

#include "review/moments.h"

/* The keys of a finished review, into the object that is open. Points are names, such as "E5". */
void write_review(JsonWriter *json, const Review *review, Colour learner);

/* For the page: with ownership and the reasons' marked stones, and with points as numbers. */
void write_review_step(JsonWriter *json, const Review *review, int number);

/* The keys "moments", "black" and "white" of the object that is open. */
void write_review_summary(JsonWriter *json, const Review *review, Colour learner);

enum { MAX_CAVEATS = 3 };

/* What a reader must know to make sense of the points; `names` are stable words. */
typedef struct {
    int count;
    const char *names[MAX_CAVEATS];
} Caveats;

Caveats review_caveats(const SgfNode *root);
void write_caveats(JsonWriter *json, const char *key, const SgfNode *root);
