/* Reasons that turn on liberties: captures, ataris, ladders, nets and rescues. */
#include <math.h>

#include "coach/merit.h"
#include "tactics/ladder.h"

enum { CHASE_NODES = 4000, SHORTEST_LADDER = 6 };

/* Stones are dead if the mover owns this share of them even after playing elsewhere. */
static const float DEAD_SHARE = 0.8f;

/* The network reads ladders poorly, so a proved capture stands unless its share is below this. */
static const float DOUBTED_SHARE = -0.3f;

/* A move worth less than this is tidying up; above it, dead stones are seldom its point. */
static const float TIDYING_POINTS = 2.5f;

/* Lets a plain fact, such as a capture, stand even when little hangs on it. */
static float token_weight(const Comparison *comparison) {
    return comparison->weight + 0.01f;
}

bool is_caught(const Board *board, Point stone, Colour to_move, Point ko, int quiet_moves) {
    Chase chase = {stone, to_move, ko, quiet_moves, .nodes = CHASE_NODES};
    return chase_read(board, &chase, NULL) == FATE_CAPTURED;
}

/* In a ladder the chain runs by extending, and turns at every step. */
Catch how_caught(const Board *board, Point stone) {
    ChaseLine line;
    if (!ladder_catches(board, stone, board->stone[stone], &line))
        return NOT_CAUGHT;
    if (line.length < SHORTEST_LADDER || chain_liberties(board, stone) > 1)
        return CAUGHT_OTHERWISE;
    Point first = line.moves[0], second = line.moves[2], third = line.moves[4];
    int size = board->size;
    bool runs =
        point_distance(size, first, second) == 1 && point_distance(size, second, third) == 1;
    bool turns = second - first != third - second;
    return runs && turns && point_line(size, first) > 1 ? CAUGHT_IN_LADDER : CAUGHT_OTHERWISE;
}

/* Dead stones need capturing only where the players will not agree on them. */
static bool is_tidying(const Comparison *comparison, const Reason *reason) {
    return !comparison->with.position.marks_dead &&
           share_of(&comparison->without, reason) > DEAD_SHARE &&
           comparison_gain(comparison) < TIDYING_POINTS;
}

static void offer_capture(Comparison *comparison) {
    const Board *before = comparison->before;
    Neighbours chains = board_chains_beside(before, comparison->move, opponent(comparison->colour));
    Reason reason = {REASON_CAPTURE, .liberties = 1};
    for (int i = 0; i < chains.count; i++) {
        if (chain_liberties(before, chains.at[i]) > 1)
            continue;
        reason.at = chains.at[i];
        reason_add_chain(&reason, before, chains.at[i]);
    }
    if (reason.count == 0)
        return;
    if (is_tidying(comparison, &reason))
        reason.code = REASON_CAPTURE_DEAD;
    float stake = (swing_of(comparison, &reason) + 1) * (float)reason.count;
    comparison_offer(comparison, &reason, fmaxf(stake, token_weight(comparison)));
}

static bool touches_move(const Comparison *comparison, const Reason *reason) {
    Neighbours around = neighbours_of(comparison->before->size, comparison->move);
    for (int i = 0; i < around.count; i++)
        if (reason->marked[around.at[i]])
            return true;
    return false;
}

Point nearest_stone(const Board *board, Point head, Point move) {
    Point nearest = head;
    for (Point at = board->next[head]; at != head; at = board->next[at])
        if (point_distance(board->size, at, move) < point_distance(board->size, nearest, move))
            nearest = at;
    return nearest;
}

/* A net stands off the chain, and off the edge, beside one of the chain's ways out. */
static bool casts_net(const Comparison *comparison, const Reason *reason) {
    const Board *after = &comparison->with.position.board;
    if (touches_move(comparison, reason) || point_line(after->size, comparison->move) == 1)
        return false;
    Point liberties[MAX_POINTS];
    int count = chain_list_liberties(after, reason->at, liberties), guarded = 0;
    for (int i = 0; i < count; i++)
        guarded += point_distance(after->size, liberties[i], comparison->move) == 1;
    return count > 1 && guarded > 0;
}

static void offer_chase(Comparison *comparison, Reason reason) {
    const Board *after = &comparison->with.position.board;
    Colour victim = opponent(comparison->colour);
    float swing = swing_of(comparison, &reason);
    if (swing < DECISIVE_SWING / 2 || share_of(&comparison->with, &reason) < DOUBTED_SHARE ||
        is_caught(comparison->before, reason.at, victim, NO_POINT, 0) ||
        !is_caught(after, reason.at, victim, comparison->with.ko, 1))
        return;
    reason.code = casts_net(comparison, &reason) ? REASON_NET : REASON_TRAP;
    if (how_caught(after, reason.at) == CAUGHT_IN_LADDER)
        reason.code = REASON_LADDER;
    comparison_offer(comparison, &reason, (swing + 0.5f) * (float)reason.count);
}

/* An atari is the point of a move if it has to be answered, or if it wins the stones. */
static void offer_ataris(Comparison *comparison) {
    const Outlook *with = &comparison->with;
    const Board *after = &with->position.board;
    Colour victim = opponent(comparison->colour);
    if (chain_liberties(after, comparison->move) == 1)
        return;
    Neighbours chains = board_chains_beside(after, comparison->move, victim);
    Reason all = {REASON_DOUBLE_ATARI, comparison->move, .liberties = 1};
    Board answered = *after;
    if (with->reply != PASS)
        board_play(&answered, victim, with->reply);
    int ataris = 0;
    for (int i = 0; i < chains.count; i++) {
        Point stone = nearest_stone(after, chains.at[i], comparison->move);
        Reason one = reason_about(REASON_ATARI, after, stone);
        if (one.liberties > 1 || share_of(&comparison->without, &one) > DEAD_SHARE)
            continue;
        ataris++;
        reason_add_chain(&all, after, stone);
        if (chain_liberties(&answered, stone) > 1 || swing_of(comparison, &one) > DECISIVE_SWING)
            comparison_offer(comparison, &one,
                             fmaxf(1, swing_of(comparison, &one) * (float)one.count));
    }
    if (ataris > 1 && swing_of(comparison, &all) > DECISIVE_SWING / 2)
        comparison_offer(comparison, &all, (swing_of(comparison, &all) + 1) * (float)all.count);
}

static void offer_attack(Comparison *comparison, Point stone) {
    Reason reason = reason_about(REASON_SURROUND_DEAD, &comparison->with.position.board, stone);
    if (touches_move(comparison, &reason) && is_tidying(comparison, &reason))
        comparison_offer(comparison, &reason, token_weight(comparison));
    else if (reason.liberties <= 3 &&
             point_distance(comparison->before->size, stone, comparison->move) <= 3)
        offer_chase(comparison, reason);
}

static void offer_rescue(Comparison *comparison, Point stone) {
    const Board *before = comparison->before, *after = &comparison->with.position.board;
    Colour enemy = opponent(comparison->colour);
    Reason reason = reason_about(REASON_PROTECT, before, stone);
    float swing = swing_of(comparison, &reason);
    if (reason.liberties > 2 || swing < DECISIVE_SWING ||
        share_of(&comparison->with, &reason) < 0 || !is_caught(before, stone, enemy, NO_POINT, 1) ||
        is_caught(after, stone, enemy, comparison->with.ko, 1))
        return;
    bool captures = board_captures_at(before, comparison->colour, comparison->move) > 0;
    if (reason.liberties == 1)
        reason.code = captures ? REASON_SAVE_BY_CAPTURE : REASON_SAVE;
    else if (captures)
        return;
    float urgency = reason.liberties == 1 ? 1 : 0;
    comparison_offer(comparison, &reason, (swing + urgency) * (float)reason.count);
}

void offer_tactics(Comparison *comparison) {
    const Board *before = comparison->before;
    offer_capture(comparison);
    if (comparison->reason.code == REASON_CAPTURE_DEAD)
        return;
    bool captures = comparison->reason.code == REASON_CAPTURE;
    for (int head = 0; head < board_points(before); head++) {
        if (before->stone[head] == EMPTY || before->head[head] != head)
            continue;
        Point stone = nearest_stone(before, head, comparison->move);
        if (before->stone[head] == comparison->colour)
            offer_rescue(comparison, stone);
        else if (!captures)
            offer_attack(comparison, stone);
    }
    if (!captures)
        offer_ataris(comparison);
}
