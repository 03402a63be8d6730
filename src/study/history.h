/* Earlier or undone states of a study, each as its whole text, so that any edit can be undone. */
#pragma once

#include "base/buffer.h"

/* Past either limit the oldest states are forgotten, but never the latest. */
enum { HISTORY_STEPS = 500, HISTORY_BYTES = 32 << 20 };

typedef struct {
    Buffer text;
    int place;       /* of the edit, in this state */
    int other_place; /* and in the state on the other side of it */
} Snapshot;

typedef struct {
    int count;
    Snapshot at[HISTORY_STEPS]; /* the latest last */
} History;                      /* empty when zeroed */

/* The snapshot's text belongs to the history, from the push until the pop. */
void history_push(History *history, Snapshot snapshot);
Snapshot history_pop(History *history);

void history_clear(History *history);
