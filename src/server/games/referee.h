/* Ending a marking that one player has left unanswered.
 *
 * To count the other player's marks would reward false ones, and a forfeit could cost the absent
 * player a game that they had won. So the network marks the stones, on a thread of libuv's pool. */
#pragma once

#include <uv.h>

#include "rules/game.h"
#include "store/store.h"

/* Adds to `job` the marks that are needed and then `ruling`, an EVENT_ADJUDICATE. Calls `done` on
 * the loop, or at once if it cannot start; `filled` is false if memory ran out. */
void referee_fill_job(uv_loop_t *loop, const Game *game, Event ruling, Job *job,
                      void (*done)(Job *job, bool filled));
