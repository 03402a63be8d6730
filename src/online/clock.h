/* Game clocks. A player's clock is one number: the milliseconds until they would lose. Under
 * byo-yomi that is the main time plus every period that is left. */
#pragma once

#include <stdint.h>

#include "base/error.h"

enum { MAX_CLOCK_SECONDS = 30 * 24 * 3600, MAX_PERIODS = 30 };

typedef enum { TIMING_NONE, TIMING_FISCHER, TIMING_BYOYOMI } TimingKind;

/* Indexed by TimingKind, and ended by NULL. */
extern const char *const TIMING_NAMES[];

typedef struct {
    TimingKind kind;
    int main_seconds;
    int extra_seconds; /* Fischer's increment, or the length of a period */
    int periods;       /* byo-yomi only */
} Timing;

bool timing_check(const Timing *timing, Error *error);

int64_t clock_at_start(const Timing *timing);

/* What a player has who ends a turn with `left`: the increment added, or the period renewed. */
int64_t clock_after_turn(const Timing *timing, int64_t left);

/* What every move adds under Fischer; otherwise 0. */
int64_t clock_increment(const Timing *timing);

/* How much of the time that a player `owes` can be taken from `left` without endangering them. */
int64_t clock_repayment(int64_t left, int64_t owes);

/* How long a player has to answer an accepted marking, in a game that took `game_ms` to play. */
int64_t clock_for_marking(int64_t game_ms);
