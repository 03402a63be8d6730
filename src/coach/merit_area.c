/* Reasons that turn on territory. An empty point is in the sphere of the side whose living stones
 * reach it in fewer steps; the network must agree about whose it is, and that the move matters. */
#include <math.h>

#include "coach/group.h"
#include "coach/merit.h"

enum { REACH = 3, SMALLEST_AREA = 2, LOW_LINE = 2, SMALLEST_BOARD = 7 };

static const float LEANING = 0.15f, TELLING_SWING = 0.15f, SETTLED = 0.6f;

/* The endgame has begun when no more than this part of the board is undecided. */
static const float UNDECIDED_PART = 0.25f;

/* A neutral point is worth no more than this. */
static const float NEUTRAL_POINTS = 2.5f;

typedef struct {
    Comparison *comparison;
    int size;
    Steps move, own, other, other_after;
    Reason held;    /* the mover's sphere near the move, where the move makes a difference */
    Reason entered; /* the same of the opponent's sphere, as it was */
} Survey;

/* The mover's share of a point, whoever plays first. */
static float standing_at(const Comparison *comparison, Point point) {
    return (comparison->with.ownership[point] + comparison->without.ownership[point]) / 2;
}

static Survey survey_of(Comparison *comparison) {
    const Board *before = &comparison->living, *after = &comparison->living_after;
    Colour enemy = opponent(comparison->colour);
    Survey survey = {comparison,
                     before->size,
                     steps_from_point(before, comparison->move),
                     steps_from_colour(before, comparison->colour),
                     steps_from_colour(before, enemy),
                     steps_from_colour(after, enemy),
                     .held.at = comparison->move,
                     .entered.at = comparison->move};
    for (int point = 0; point < board_points(before); point++) {
        int steps = survey.move.to[point], own = survey.own.to[point];
        if (steps == 0 || steps > REACH || swing_at(comparison, point) < TELLING_SWING)
            continue;
        if (survey.other.to[point] < own && standing_at(comparison, point) < -LEANING)
            reason_add_point(&survey.entered, point);
        if ((steps < own ? steps : own) < survey.other_after.to[point] &&
            comparison->with.ownership[point] > LEANING)
            reason_add_point(&survey.held, point);
    }
    return survey;
}

static float stake_of(const Survey *survey, const Reason *area) {
    return swing_of(survey->comparison, area) * (float)area->count;
}

/* The line counted from the further of the two nearest edges. */
static int far_line(int size, Point point) {
    int row = point / size, column = point % size;
    int down = row < size - 1 - row ? row : size - 1 - row;
    int across = column < size - 1 - column ? column : size - 1 - column;
    return 1 + (down > across ? down : across);
}

/* A stone any higher does not hold the edge below it. */
static int highest_low_line(int size) {
    return size > 9 ? 4 : 3;
}

/* The move stands in the way of a stone that touches it, with the mover's sphere behind. */
static Reason blocked_area(const Survey *survey) {
    const Comparison *comparison = survey->comparison;
    const Board *living = &comparison->living;
    Reason area = {REASON_BLOCK,
                   stone_near(living, opponent(comparison->colour), comparison->move, 1)};
    if (area.at == NO_POINT || survey->own.to[comparison->move] > 2)
        return area;
    for (int point = 0; point < board_points(living); point++)
        if (survey->held.marked[point] && survey->own.to[point] <= survey->other.to[point] &&
            survey->other_after.to[point] > survey->other.to[point])
            reason_add_point(&area, point);
    return area;
}

static Reason entered_area(const Survey *survey) {
    const Comparison *comparison = survey->comparison;
    Point move = comparison->move;
    Reason area = survey->entered;
    bool is_linked = group_of(REASON_PUSH, &comparison->living_after, move).count > 1;
    bool is_inside = survey->other.to[move] < survey->own.to[move] &&
                     comparison->without.ownership[move] < -SETTLED;
    /* One stone surrounds nothing yet. */
    Board others = comparison->living;
    Point first = stone_near(&others, opponent(comparison->colour), move, REACH + 1);
    if (first != NO_POINT)
        others.stone[first] = EMPTY;
    bool is_surrounded =
        stone_near(&others, opponent(comparison->colour), move, REACH + 2) != NO_POINT;
    area.code = is_linked || survey->own.to[move] <= 2 ? REASON_PUSH : REASON_INVADE;
    if (!is_surrounded || (area.code == REASON_INVADE && !is_inside))
        area.count = 0;
    return area;
}

static Reason held_area(const Survey *survey) {
    Point move = survey->comparison->move;
    Reason area = survey->held;
    int corner = 0, low = 0, already = 0;
    for (int point = 0; point < survey->size * survey->size; point++) {
        if (!area.marked[point])
            continue;
        corner += far_line(survey->size, point) <= LOW_LINE;
        low += point_line(survey->size, point) <= LOW_LINE;
        already += survey->own.to[point] < survey->other.to[point] &&
                   standing_at(survey->comparison, point) > SETTLED / 2;
    }
    bool guards = 3 * already >= 2 * area.count && survey->own.to[move] <= REACH;
    bool is_low = point_line(survey->size, move) <= highest_low_line(survey->size);
    if (is_low && corner > 0 && far_line(survey->size, move) <= highest_low_line(survey->size))
        area.code = guards ? REASON_GUARD_CORNER : REASON_CORNER;
    else if (is_low && 2 * low >= area.count)
        area.code = guards ? REASON_GUARD_SIDE : REASON_SIDE;
    else if (point_line(survey->size, move) > LOW_LINE && survey->own.to[move] <= REACH)
        area.code = REASON_EXPAND;
    else
        area.count = 0;
    return area;
}

/* The middle of a board that is still open, away from every stone. */
static bool offer_centre(const Survey *survey) {
    Comparison *comparison = survey->comparison;
    Point move = comparison->move;
    if (survey->size < SMALLEST_BOARD || point_line(survey->size, move) < (survey->size + 1) / 2 ||
        survey->own.to[move] < 2 || survey->other.to[move] < 2)
        return false;
    Reason area = {REASON_CENTRE, move};
    for (int point = 0; point < survey->size * survey->size; point++)
        if (survey->move.to[point] == 1)
            reason_add_point(&area, point);
    if (swing_of(comparison, &area) < TELLING_SWING)
        return false;
    comparison->reason = area;
    return true;
}

/* No stones are in question, and little else is. */
static bool is_endgame(const Comparison *comparison) {
    const Board *before = comparison->before;
    int undecided = 0, stones = 0;
    for (int point = 0; point < board_points(before); point++) {
        float mean = standing_at(comparison, point);
        undecided += fabsf(mean) < SETTLED;
        stones += fabsf(mean) < SETTLED && before->stone[point] != EMPTY;
    }
    return stones <= 2 && (float)undecided <= UNDECIDED_PART * (float)board_points(before);
}

void offer_areas(Comparison *comparison) {
    Survey survey = survey_of(comparison);
    if (offer_centre(&survey))
        return;
    Reason block = blocked_area(&survey), entry = entered_area(&survey), held = held_area(&survey);
    if (block.count >= SMALLEST_AREA)
        comparison_offer(comparison, &block, 2 * stake_of(&survey, &block));
    if (entry.count >= SMALLEST_AREA)
        comparison_offer(comparison, &entry, stake_of(&survey, &entry));
    if (held.count >= SMALLEST_AREA && comparison->reason.code != REASON_BLOCK &&
        !is_endgame(comparison))
        comparison_offer(comparison, &held, stake_of(&survey, &held));
}

/* Every point of the space around the move touches both sides, so none can become territory. */
static bool is_neutral(const Comparison *comparison) {
    const Board *living = &comparison->living;
    Steps steps = steps_from_point(living, comparison->move);
    for (int point = 0; point < board_points(living); point++)
        if (steps.to[point] != UNREACHABLE &&
            (board_chains_beside(living, point, BLACK).count == 0 ||
             board_chains_beside(living, point, WHITE).count == 0))
            return false;
    return true;
}

void offer_endgame(Comparison *comparison, bool is_best) {
    if (!is_endgame(comparison))
        return;
    if (is_neutral(comparison)) {
        if (rules_count_stones(&comparison->with.position.rules) &&
            comparison_gain(comparison) < NEUTRAL_POINTS)
            comparison->reason = (Reason){REASON_NEUTRAL, comparison->move};
        return;
    }
    Steps steps = steps_from_point(&comparison->living, comparison->move);
    Reason area = {REASON_ENDGAME, comparison->move};
    for (int point = 0; point < board_points(comparison->before); point++)
        if (steps.to[point] <= REACH && swing_at(comparison, point) > TELLING_SWING)
            reason_add_point(&area, point);
    if (!is_best || area.count == 0 || comparison->reason.code != REASON_GAINS)
        return;
    area.count = comparison->reason.count;
    comparison->reason = area;
}
