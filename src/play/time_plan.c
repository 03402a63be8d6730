#include "play/time_plan.h"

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

/* One move never risks more than a quarter of the main time. */
enum { FEWEST_MOVES_LEFT = 4 };

/* Generous: dead stones are captured to the last, and an opponent may play on and on. */
static int moves_to_plan_for(const Game *game) {
    int empty = 0;
    for (int point = 0; point < board_points(&game->board); point++)
        empty += game->board.stone[point] == EMPTY;
    return empty / 2 + game->rules.size;
}

SearchTime time_for_search(const TimeControl *control, TimeLeft left, const Game *game,
                           double overrun) {
    double share = time_for_move(control, left, moves_to_plan_for(game));
    /* Deciding goes on after the search stops, and must end in time even on a bad move. */
    double most = time_for_move(control, left, FEWEST_MOVES_LEFT);
    most -= fmax(2 * overrun, fmin(most / 2, 0.25));
    return (SearchTime){fmin(share - overrun / 2, most), most};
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
