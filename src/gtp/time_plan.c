#include "gtp/time_plan.h"

#include <math.h>

/* Keeps back a quarter and a tenth of a second, but never more than two seconds. */
static double less_delay(double seconds) {
    return fmax(0, seconds - fmin(2, 0.1 + seconds / 4));
}

static double share_of_period(const TimeControl *control, double seconds, int count) {
    return less_delay(control->kind == TIME_BYOYOMI ? seconds : seconds / count);
}

static bool has_overtime(const TimeControl *control) {
    return control->kind == TIME_CANADIAN || control->kind == TIME_BYOYOMI;
}

double time_for_move(const TimeControl *control, TimeLeft left, int moves) {
    if (control->kind == TIME_UNSTATED || control->kind == TIME_UNLIMITED)
        return INFINITY;
    if (left.count > 0)
        return share_of_period(control, left.seconds, left.count);
    double share = less_delay(left.seconds) / moves;
    return share +
           (has_overtime(control) ? share_of_period(control, control->period, control->count) : 0);
}

TimeLeft time_after_move(const TimeControl *control, TimeLeft left, double spent) {
    left.seconds -= spent;
    if (left.count == 0 && left.seconds <= 0 && has_overtime(control))
        left = (TimeLeft){left.seconds + control->period, control->count};
    if (left.count == 0)
        return left;
    if (control->kind == TIME_BYOYOMI)
        return (TimeLeft){control->period, left.count};
    left.count--;
    return left.count > 0 ? left : (TimeLeft){control->period, control->count};
}
