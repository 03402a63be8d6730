#include "review/fate.h"

/* In hundredths of ownership: how far on each side of even a point must be to have changed hands.
 */
enum { CLEARLY = 30 };

/* A stone is worth two points, and its group some territory too; fewer explain too little. */
enum { POINTS_A_STONE = 5 };

/* The stones of `owner` that stand on points which the move gave away. */
static Reason given_away(const Board *board, const ReviewStep *before, const ReviewStep *step,
                         Colour owner) {
    int sign = colour_sign(step->move.colour);
    Reason reason = {
        .code = owner == step->move.colour ? REASON_ALLOWS_CAPTURE : REASON_MISSED_CAPTURE,
        .points = step->loss,
    };
    for (int point = 0; point < board_points(board); point++) {
        if (board->stone[point] != owner || sign * before->ownership[point] < CLEARLY ||
            sign * step->ownership[point] > -CLEARLY)
            continue;
        reason.marked[point] = true;
        if (reason.count++ == 0 || chain_length(board, point) > chain_length(board, reason.at))
            reason.at = (Point)point;
    }
    reason.liberties = reason.count > 0 ? chain_liberties(board, reason.at) : 0;
    return reason;
}

void explain_by_fate(const Board *board, const ReviewStep *before, ReviewStep *step) {
    Reason died = given_away(board, before, step, step->move.colour);
    Reason escaped = given_away(board, before, step, opponent(step->move.colour));
    const Reason *larger = died.count >= escaped.count ? &died : &escaped;
    if ((float)(POINTS_A_STONE * larger->count) >= step->loss)
        step->fault = *larger;
}
