/* Reasons that turn on shape: cuts, connections, eyes and borders. */
#include <math.h>

#include "coach/group.h"
#include "coach/merit.h"
#include "tactics/eye.h"
#include "tactics/safe.h"

enum { SMALLEST_GROUP = 3, GROUP_REACH = 2, SMALLEST_TERRITORY = 2 };

/* The share of a point above which it counts as somebody's. */
static const float OWNED = 0.5f;

/* The move takes the only point at which two chains of `owner` meet. */
static void offer_junction(Comparison *comparison, ReasonCode code, Colour owner) {
    const Board *before = comparison->before;
    Neighbours chains = board_chains_beside(before, comparison->move, owner);
    if (chains.count < 2 || !could_stand(before, opponent(owner), comparison->move))
        return;
    for (int i = 0; i < chains.count; i++) {
        Reason reason = reason_about(code, before, chains.at[i]);
        float swing = swing_of(comparison, &reason);
        bool parted = false;
        for (int j = 0; j < chains.count; j++)
            parted |=
                j != i && !meet_elsewhere(before, chains.at[i], chains.at[j], comparison->move);
        if (parted && swing > DECISIVE_SWING * 0.75f &&
            comparison->with.position.board.stone[reason.at] == owner)
            comparison_offer(comparison, &reason, (swing + 0.25f) * (float)reason.count);
    }
}

/* The chains of `owner` near the move whose life it decides, named by the longest. */
static Reason group_at_stake(const Comparison *comparison, ReasonCode code, Colour owner) {
    const Board *before = comparison->before;
    Reason group = {code};
    int longest = 0;
    for (int point = 0; point < board_points(before); point++) {
        if (before->stone[point] != owner || group.marked[point] ||
            point_distance(before->size, point, comparison->move) > GROUP_REACH)
            continue;
        Reason chain = reason_about(code, before, point);
        if (swing_of(comparison, &chain) < DECISIVE_SWING ||
            share_of(&comparison->with, &chain) < 0)
            continue;
        reason_add_chain(&group, before, point);
        if (chain.count > longest) {
            longest = chain.count;
            group.at = point;
            group.liberties = chain.liberties;
        }
    }
    return group;
}

static void offer_group(Comparison *comparison, const Reason *group) {
    if (group->count >= SMALLEST_GROUP)
        comparison_offer(comparison, group,
                         (swing_of(comparison, group) + 0.75f) * (float)group->count);
}

static void offer_eye(Comparison *comparison) {
    const Board *after = &comparison->with.position.board;
    Colour colour = comparison->colour;
    if (count_eye_spaces(after, colour) <= count_eye_spaces(comparison->before, colour))
        return;
    Reason group = group_at_stake(comparison, REASON_MAKE_EYE, colour);
    uint8_t safe[MAX_POINTS];
    safe_points(after, safe);
    if (safe[group.at] == colour)
        group.code = REASON_TWO_EYES;
    offer_group(comparison, &group);
}

/* The move makes an eye false, or takes the point on which the opponent would make one. */
static void offer_eye_theft(Comparison *comparison) {
    const Board *before = comparison->before;
    Colour owner = opponent(comparison->colour);
    Board defended = *before;
    if (!board_is_suicide(before, owner, comparison->move))
        board_play(&defended, owner, comparison->move);
    int eyes = count_eye_spaces(before, owner),
        left = count_eye_spaces(&comparison->with.position.board, owner);
    if (left >= eyes && left >= count_eye_spaces(&defended, owner))
        return;
    Reason group = group_at_stake(comparison, REASON_DESTROY_EYE, owner);
    offer_group(comparison, &group);
}

static void offer_border(Comparison *comparison) {
    const Outlook *with = &comparison->with;
    const Board *board = comparison->before;
    bool dead[MAX_POINTS] = {0};
    for (int point = 0; point < board_points(board); point++)
        dead[point] = board->stone[point] == opponent(comparison->colour) &&
                      comparison->without.ownership[board->head[point]] > OWNED;
    Rules rules = rules_default(board->size, 0);
    Count before, after;
    count_board(board, &rules, dead, &before);
    count_board(&with->position.board, &rules, dead, &after);
    Reason reason = {REASON_CLOSE_BORDER, comparison->move};
    for (int point = 0; point < board_points(board); point++) {
        if (point == comparison->move || before.owner[point] != EMPTY ||
            after.owner[point] != comparison->colour)
            continue;
        if (with->ownership[point] < OWNED)
            return;
        reason.marked[point] = true;
        reason.count++;
    }
    if (reason.count >= SMALLEST_TERRITORY)
        comparison_offer(comparison, &reason,
                         fmaxf(0.5f, swing_of(comparison, &reason) * (float)reason.count / 2));
}

void offer_shapes(Comparison *comparison) {
    offer_junction(comparison, REASON_CONNECT, comparison->colour);
    offer_junction(comparison, REASON_CUT, opponent(comparison->colour));
    offer_eye(comparison);
    offer_eye_theft(comparison);
    offer_border(comparison);
}
