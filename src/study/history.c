#include "study/history.h"

#include <string.h>

static size_t bytes_in(const History *history) {
    size_t bytes = 0;
    for (int i = 0; i < history->count; i++)
        bytes += history->at[i].text.length;
    return bytes;
}

static void forget_oldest(History *history) {
    buffer_free(&history->at[0].text);
    memmove(history->at, history->at + 1, --history->count * sizeof(Snapshot));
}

void history_push(History *history, Snapshot snapshot) {
    while (history->count == HISTORY_STEPS ||
           (history->count > 0 && bytes_in(history) + snapshot.text.length > HISTORY_BYTES))
        forget_oldest(history);
    history->at[history->count++] = snapshot;
}

Snapshot history_pop(History *history) {
    return history->at[--history->count];
}

void history_clear(History *history) {
    while (history->count > 0)
        buffer_free(&history->at[--history->count].text);
}
