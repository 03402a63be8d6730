/* Reasons that turn on weak groups: those without two eyes, and with little room to make them. */
#include "coach/group.h"
#include "coach/merit.h"

enum { WEAK_ROOM = 9, REACH = 2, BASE_REACH = 3, ROOM_GAINED = 2, HIGHEST_BASE = 3 };

/* The least change in a group's fate that is worth a word, and the share at which it is safe. */
static const float TELLING_SWING = 0.35f, SAFE_SHARE = 0.6f;

static bool is_weak(const Board *board, const Reason *group) {
    return !group_has_eyes(board, group) && group_room(board, group) <= WEAK_ROOM;
}

static float stake_of(const Comparison *comparison, const Reason *group) {
    return (swing_of(comparison, group) + 0.5f) * (float)(group->count + 1);
}

/* Whether a stone of the group's colour on the move's point links it to another group nearby. */
static bool would_link(const Comparison *comparison, const Reason *group) {
    const Board *living = &comparison->living;
    Board joined = *living;
    if (board_play(&joined, living->stone[group->at], comparison->move) != 0)
        return false;
    return group_of(group->code, &joined, group->at).count > group->count + 1;
}

static void offer_attack_on(Comparison *comparison, Reason group) {
    const Board *before = &comparison->living, *after = &comparison->living_after;
    if (share_of(&comparison->with, &group) < -SAFE_SHARE || !is_weak(after, &group))
        return;
    bool stands_between =
        board_chains_beside(before, comparison->move, before->stone[group.at]).count > 0 &&
        would_link(comparison, &group);
    if (!stands_between && group_room(after, &group) >= group_room(before, &group) &&
        point_distance(before->size, group.at, comparison->move) > 1)
        return;
    group.code = stands_between ? REASON_SEPARATE : REASON_ATTACK;
    comparison_offer(comparison, &group, stake_of(comparison, &group));
}

static int highest_line(const Board *board, const Reason *group) {
    int highest = 0;
    for (int point = 0; point < board_points(board); point++)
        if (group->marked[point] && point_line(board->size, point) > highest)
            highest = point_line(board->size, point);
    return highest;
}

static ReasonCode manner_of_defence(const Comparison *comparison, const Reason *group) {
    const Board *before = &comparison->living, *after = &comparison->living_after;
    Reason grown = group_of(group->code, after, group->at);
    if (!grown.marked[comparison->move])
        return REASON_GAINS;
    if (would_link(comparison, group))
        return REASON_LINK;
    if (board_chains_beside(before, comparison->move, comparison->colour).count > 1)
        return REASON_JOIN;
    int line = point_line(before->size, comparison->move);
    if (group_room(after, &grown) < group_room(before, group) + ROOM_GAINED)
        return REASON_STRENGTHEN;
    if (line > HIGHEST_BASE && line >= highest_line(before, group))
        return REASON_RUN;
    return line <= HIGHEST_BASE && line <= point_line(before->size, group->at) ? REASON_BASE
                                                                               : REASON_STRENGTHEN;
}

static void offer_defence_of(Comparison *comparison, Reason group) {
    if (share_of(&comparison->without, &group) > SAFE_SHARE ||
        share_of(&comparison->with, &group) < 0 || !is_weak(&comparison->living, &group))
        return;
    group.code = manner_of_defence(comparison, &group);
    if (reason_has_words(group.code))
        comparison_offer(comparison, &group, stake_of(comparison, &group));
}

void offer_groups(Comparison *comparison) {
    const Board *living = &comparison->living;
    Board unseen = *living;
    for (Colour owner = BLACK; owner <= WHITE; owner++) {
        bool is_own = owner == comparison->colour;
        Point stone;
        while ((stone = stone_near(&unseen, owner, comparison->move,
                                   is_own ? BASE_REACH : REACH)) != NO_POINT) {
            Reason group = group_of(REASON_GAINS, living, stone);
            for (int point = 0; point < board_points(living); point++)
                if (group.marked[point])
                    unseen.stone[point] = EMPTY;
            if (swing_of(comparison, &group) < TELLING_SWING)
                continue;
            if (is_own)
                offer_defence_of(comparison, group);
            else
                offer_attack_on(comparison, group);
        }
    }
}
