/* Judging what a player asks for, over a line that delays and repeats messages. */
#pragma once

#include "online/table.h"

typedef struct {
    Refusal refusal;
    Verdict verdict; /* explains REFUSED_ILLEGAL_MOVE */
    bool is_new;     /* `event` is to be added; if neither this nor refused, it holds already */
    Event event;
} Judgement;

/* `seen` is the number of the last event that the player had seen when they acted. */
Judgement judge(const Table *table, const Game *game, Event event, int seen);
