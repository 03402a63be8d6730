/* What a reader must know to make sense of a review's points. */
#pragma once

#include "sgf/tree.h"

enum { MAX_CAVEATS = 3 };

/* Those that come from the record; `names` are stable words. */
typedef struct {
    int count;
    const char *names[MAX_CAVEATS];
} Caveats;

Caveats review_caveats(const SgfNode *root);

/* Whether the board is too far from those that the network learnt on to be sure of a lead. */
bool review_is_rough(int size);
