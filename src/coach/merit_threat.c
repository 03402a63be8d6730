/* Reasons that lie one move ahead: what the move threatens, and the cut that it forestalls. */
#include <math.h>

#include "coach/group.h"
#include "coach/merit.h"

/* An answer, or a follow-up, is at most this far from the move. */
enum { LOCAL = 2 };

/* A move is sente if its follow-up is worth this many points more than the turn was. */
static const float SENTE_MARGIN = 3;

/* The share at which a point is expected to be somebody's. */
static const float LEANING = 0.3f;

static bool is_local(const Comparison *comparison, Point point) {
    return point != PASS &&
           point_distance(comparison->before->size, point, comparison->move) <= LOCAL;
}

/* The likeliest reply must be the rescue, or the stones do not matter. */
static void offer_capture_threat(Comparison *comparison, Point stone) {
    const Outlook *with = &comparison->with;
    const Board *after = &with->position.board;
    Colour colour = comparison->colour;
    Reason reason = reason_about(REASON_THREATEN_CAPTURE, after, stone);
    if (reason.liberties == 1 && chain_liberties(comparison->before, stone) > 1 &&
        chain_liberties(after, comparison->move) > 1) {
        reason.code = REASON_ATARI;
        comparison_offer(comparison, &reason, comparison->weight + (float)reason.count);
        return;
    }
    if (reason.liberties > 3 || with->reply == PASS ||
        !is_caught(after, stone, colour, NO_POINT, 1) ||
        is_caught(comparison->before, stone, colour, NO_POINT, 1))
        return;
    Board answered = *after;
    board_play(&answered, opponent(colour), with->reply);
    if (answered.stone[stone] != EMPTY && !is_caught(&answered, stone, colour, NO_POINT, 1))
        comparison_offer(comparison, &reason, comparison->weight + (float)reason.count);
}

static void offer_cut_threat(Comparison *comparison) {
    const Board *after = &comparison->with.position.board;
    Point junction = comparison->with.reply;
    Colour colour = comparison->colour;
    if (junction == PASS || point_distance(after->size, junction, comparison->move) > 1 ||
        point_line(after->size, junction) == 1)
        return;
    Reason reason = chains_meeting_at(REASON_THREATEN_CUT, &comparison->living_after,
                                      opponent(colour), junction);
    if (reason.count == 0 || !could_stand(after, colour, junction))
        return;
    reason_add_point(&reason, junction);
    comparison_offer(comparison, &reason, comparison->weight + 0.5f);
}

static void offer_cut_guard(Comparison *comparison, Point junction) {
    const Board *before = comparison->before;
    Colour enemy = opponent(comparison->colour);
    Reason reason =
        chains_meeting_at(REASON_GUARD_CUT, &comparison->living, comparison->colour, junction);
    if (reason.count == 0 || stone_near(&comparison->living, enemy, junction, LOCAL) == NO_POINT ||
        !could_stand(before, enemy, junction) ||
        could_stand(&comparison->with.position.board, enemy, junction))
        return;
    reason_add_point(&reason, junction);
    bool is_wanted =
        comparison->without.reply == junction || swing_at(comparison, junction) > DECISIVE_SWING;
    if (is_wanted)
        comparison_offer(comparison, &reason, comparison->weight + (float)reason.count);
}

void offer_threats(Comparison *comparison) {
    const Board *living = &comparison->living_after;
    for (int point = 0; point < board_points(living); point++) {
        if (!is_local(comparison, point))
            continue;
        if (comparison->with.position.board.stone[point] == EMPTY)
            offer_cut_guard(comparison, point);
        else if (living->stone[point] == opponent(comparison->colour) &&
                 nearest_stone(living, living->head[point], comparison->move) == point)
            offer_capture_threat(comparison, point);
    }
    if (!reason_has_words(comparison->reason.code))
        offer_cut_threat(comparison);
}

/* The mover's lost stones that the follow-up would bring back to life, named by the longest. */
static Reason stones_revived(const Comparison *comparison, const Outlook *ignored) {
    const Board *before = comparison->before;
    Reason revived = {REASON_THREATEN_RESCUE};
    for (int point = 0; point < board_points(before); point++) {
        if (before->stone[point] != comparison->colour || revived.marked[point] ||
            comparison->with.ownership[point] > -LEANING || ignored->ownership[point] < LEANING)
            continue;
        if (revived.count == 0 || chain_length(before, point) > chain_length(before, revived.at))
            revived.at = (Point)point;
        reason_add_chain(&revived, before, point);
    }
    return revived;
}

static Reason area_threatened(const Comparison *comparison, const Outlook *ignored) {
    const Outlook *with = &comparison->with;
    const Board *after = &with->position.board;
    Reason area = {REASON_SENTE, ignored->reply};
    for (int point = 0; point < board_points(after); point++)
        if (after->stone[point] != comparison->colour && with->ownership[point] < -LEANING &&
            ignored->ownership[point] - with->ownership[point] > DECISIVE_SWING &&
            point_distance(after->size, point, ignored->reply) <= 2 * LOCAL)
            reason_add_point(&area, point);
    return area;
}

void offer_sente(Comparison *comparison) {
    const Outlook *with = &comparison->with;
    if (!is_local(comparison, with->reply) ||
        chain_liberties(&with->position.board, comparison->move) == 1)
        return;
    Outlook ignored;
    comparison_follow_up(comparison, &ignored);
    if (ignored.reply == PASS ||
        ignored.lead - with->lead < fmaxf(comparison_gain(comparison), 0) + SENTE_MARGIN)
        return;
    Reason revived = stones_revived(comparison, &ignored);
    Reason area = area_threatened(comparison, &ignored);
    if (revived.count > 1)
        comparison->reason = revived;
    else if (area.count > 1 && is_local(comparison, ignored.reply))
        comparison->reason = area;
}
