/* The events that need the network, worked out on a thread of libuv's pool: the computer's moves,
 * and the end of a marking that one player has left unanswered.
 *
 * To count the other player's marks would reward false ones, and a forfeit could cost the absent
 * player a game that they had won. So the network marks the stones. */
#pragma once

#include <uv.h>

#include "rules/game.h"
#include "store/store.h"

typedef struct {
    const Game *game; /* is copied */
    Event event;      /* an EVENT_MOVE that lacks its point, or an EVENT_ADJUDICATE */
    int rung;         /* for a move */
} Question;

/* Adds the event to `job`, after any marks that it needs. Calls `done` on the loop, or at once if
 * it cannot start; `filled` is false if memory ran out. */
void think_to_fill_job(uv_loop_t *loop, Question question, Job *job,
                       void (*done)(Job *job, bool filled));
