#include "online/clock.h"

#include <stddef.h>

enum {
    RESERVE_MS = 5000, /* time enough to make a move */
    MIN_MARKING_MS = 3 * 60 * 1000,
    MAX_MARKING_MS = 3 * 24 * 3600 * 1000,
};

const char *const TIMING_NAMES[] = {"none", "fischer", "byoyomi", NULL};

static bool check_range(const char *what, int value, int least, int most, Error *error) {
    return (value >= least && value <= most) ||
           error_set(error, "%s must be from %d to %d", what, least, most);
}

bool timing_check(const Timing *timing, Error *error) {
    switch (timing->kind) {
    case TIMING_NONE:
        return true;
    case TIMING_FISCHER:
        return check_range("main", timing->main_seconds, 1, MAX_CLOCK_SECONDS, error) &&
               check_range("increment", timing->extra_seconds, 0, MAX_CLOCK_SECONDS, error);
    case TIMING_BYOYOMI:
        return check_range("main", timing->main_seconds, 0, MAX_CLOCK_SECONDS, error) &&
               check_range("period", timing->extra_seconds, 1, MAX_CLOCK_SECONDS, error) &&
               check_range("periods", timing->periods, 1, MAX_PERIODS, error);
    }
    return error_set(error, "the clock must be fischer or byoyomi");
}

static int64_t periods_ms(const Timing *timing) {
    return timing->kind == TIMING_BYOYOMI ? INT64_C(1000) * timing->extra_seconds * timing->periods
                                          : 0;
}

int64_t clock_at_start(const Timing *timing) {
    return INT64_C(1000) * timing->main_seconds + periods_ms(timing);
}

int64_t clock_after_turn(const Timing *timing, int64_t left) {
    int64_t extra = INT64_C(1000) * timing->extra_seconds;
    if (timing->kind == TIMING_FISCHER)
        return left + extra;
    return left < periods_ms(timing) ? (left + extra - 1) / extra * extra : left;
}

int64_t clock_increment(const Timing *timing) {
    return timing->kind == TIMING_FISCHER ? INT64_C(1000) * timing->extra_seconds : 0;
}

static int64_t clamp(int64_t value, int64_t least, int64_t most) {
    if (value < least)
        return least;
    return value > most ? most : value;
}

int64_t clock_repayment(int64_t left, int64_t owes) {
    return clamp(left - RESERVE_MS, 0, owes);
}

/* It follows the game's pace, since friends who move once a day are not gone after an hour. */
int64_t clock_for_marking(int64_t game_ms) {
    return clamp(game_ms / 4, MIN_MARKING_MS, MAX_MARKING_MS);
}
