/* Why a move was bad. The better move is compared with the one played, so a positive swing is
 * what the mistake gives away. The first explanation that holds, from the plainest on, is given. */
#include <math.h>

#include "coach/counterpart.h"
#include "coach/group.h"
#include "coach/merit.h"
#include "tactics/eye.h"

typedef struct {
    Evaluator *evaluator;
    const Position *position; /* before the move */
    const Mistake *mistake;
    Comparison comparison;
    const Board *before, *after; /* the move played */
    Colour colour;
    Reason better, punishment; /* their merits, once they are needed */
} Inquiry;

/* Stones explain a loss only if their own points make up this part of it. */
static const float LEAST_PART = 0.1f;

/* The share above which stones are expected to be somebody's. */
static const float CLEARLY = 0.3f;

static const float TELLING_SWING = 0.25f;

static bool explains(const Inquiry *inquiry, const Reason *reason) {
    float swing = swing_of(&inquiry->comparison, reason);
    return swing > DECISIVE_SWING &&
           swing * (float)reason->count > LEAST_PART * inquiry->mistake->loss;
}

/* Less will do where the played move is somewhere else altogether, or leaves the better point to
 * the opponent. */
static bool tells(const Inquiry *inquiry, const Reason *reason) {
    const Mistake *mistake = inquiry->mistake;
    float swing = swing_of(&inquiry->comparison, reason);
    bool is_neglect = mistake->better == mistake->punishment || mistake->better == PASS ||
                      point_distance(inquiry->before->size, mistake->played, mistake->better) > 2;
    return swing > TELLING_SWING &&
           (is_neglect || swing * (float)reason->count > LEAST_PART * mistake->loss);
}

static bool self_capture(const Inquiry *inquiry, Reason *reason) {
    Point played = inquiry->mistake->played;
    if (played == PASS || inquiry->after->stone[played] != EMPTY)
        return false;
    *reason = (Reason){REASON_SELF_CAPTURE, played};
    for (int point = 0; point < board_points(inquiry->before); point++)
        if (inquiry->before->stone[point] != inquiry->after->stone[point])
            reason_add_point(reason, point);
    return true;
}

static bool filled_eye(const Inquiry *inquiry, Reason *reason) {
    Point played = inquiry->mistake->played;
    if (played == PASS || !is_true_eye(inquiry->before, inquiry->colour, played))
        return false;
    *reason = reason_about(REASON_FILLED_EYE, inquiry->after, played);
    return explains(inquiry, reason);
}

/* The fewest liberties among the chains that the move joined; 0 if it joined none. */
static int fewest_liberties_joined(const Inquiry *inquiry) {
    Neighbours chains =
        board_chains_beside(inquiry->before, inquiry->mistake->played, inquiry->colour);
    int fewest = 0;
    for (int i = 0; i < chains.count; i++)
        if (fewest == 0 || chain_liberties(inquiry->before, chains.at[i]) < fewest)
            fewest = chain_liberties(inquiry->before, chains.at[i]);
    return fewest;
}

static bool ran_in_vain(const Inquiry *inquiry, Reason *reason) {
    const Board *before = inquiry->before;
    Point played = inquiry->mistake->played;
    if (played == PASS)
        return false;
    Neighbours chains = board_chains_beside(before, played, inquiry->colour);
    for (int i = 0; i < chains.count; i++) {
        if (chain_liberties(before, chains.at[i]) > 1)
            continue;
        Catch caught = how_caught(before, chains.at[i]);
        *reason =
            reason_about(caught == CAUGHT_IN_LADDER ? REASON_RAN_IN_LADDER : REASON_RAN_IN_VAIN,
                         inquiry->after, played);
        if (caught != NOT_CAUGHT && board_captures_at(before, inquiry->colour, played) == 0)
            return true;
    }
    return false;
}

static bool self_atari(const Inquiry *inquiry, Reason *reason) {
    const Mistake *mistake = inquiry->mistake;
    if (mistake->played == PASS || chain_liberties(inquiry->after, mistake->played) > 1 ||
        fewest_liberties_joined(inquiry) == 1 || inquiry->comparison.without.ko != NO_POINT)
        return false;
    *reason = reason_about(REASON_SELF_ATARI, inquiry->after, mistake->played);
    Neighbours victims = {0};
    if (mistake->punishment >= 0)
        victims = board_chains_beside(inquiry->after, mistake->punishment, inquiry->colour);
    bool taken = false;
    for (int i = 0; i < victims.count; i++)
        taken |= reason->marked[victims.at[i]];
    return taken || explains(inquiry, reason);
}

/* A merit of the better move says nothing yet of what the played one has left on the board. */
static bool still_holds(const Inquiry *inquiry, const Reason *fault) {
    const Board *after = inquiry->after;
    Colour enemy = opponent(inquiry->colour);
    Point better = inquiry->mistake->better;
    switch (fault->code) {
    case REASON_LEFT_IN_ATARI:
        return chain_liberties(after, fault->at) == 1;
    case REASON_MISSED_CAPTURE:
        return after->stone[fault->at] != EMPTY && !is_caught(after, fault->at, enemy, NO_POINT, 1);
    case REASON_MISSED_ATARI:
        return after->stone[fault->at] != EMPTY && chain_liberties(after, fault->at) > 1;
    case REASON_ALLOWS_CAPTURE:
        return is_caught(after, fault->at, enemy, NO_POINT, 1);
    case REASON_ALLOWS_CUT:
        return chains_meeting_at(fault->code, after, inquiry->colour, better).marked[fault->at] &&
               could_stand(after, enemy, better);
    case REASON_LEFT_CUT:
        return after->stone[fault->at] == EMPTY &&
               chains_meeting_at(fault->code, after, inquiry->colour, fault->at).count > 0 &&
               could_stand(after, enemy, fault->at);
    case REASON_LEFT_BORDER_OPEN:
        return could_stand(after, enemy, better);
    default:
        return fault->code != REASON_LOSES;
    }
}

/* Chains that the move has lengthened are marked and counted whole. */
static void take_in_played_stone(const Inquiry *inquiry, Reason *fault) {
    if (fault->code == REASON_LEFT_IN_ATARI || fault->code == REASON_ALLOWS_CAPTURE ||
        fault->code == REASON_ALLOWS_CUT)
        *fault = reason_about(fault->code, inquiry->after, fault->at);
}

static bool missed(const Inquiry *inquiry, Reason *reason) {
    *reason = inquiry->better;
    reason->code = counterpart_of(reason->code).missed;
    if (!still_holds(inquiry, reason))
        return false;
    take_in_played_stone(inquiry, reason);
    return true;
}

static bool allowed(const Inquiry *inquiry, Reason *reason) {
    *reason = inquiry->punishment;
    reason->code = counterpart_of(reason->code).allowed;
    return reason->code != REASON_LOSES;
}

static bool missed_stones(Inquiry *inquiry, Reason *reason) {
    inquiry->better =
        merit_of(inquiry->evaluator, inquiry->position, inquiry->mistake->better, false);
    return counterpart_of(inquiry->better.code).is_decisive && missed(inquiry, reason) &&
           explains(inquiry, reason);
}

static bool allowed_stones(Inquiry *inquiry, Reason *reason) {
    if (inquiry->mistake->punishment < 0)
        return false;
    inquiry->punishment = merit_of(inquiry->evaluator, &inquiry->comparison.without.position,
                                   inquiry->mistake->punishment, false);
    return counterpart_of(inquiry->punishment.code).is_decisive && allowed(inquiry, reason) &&
           explains(inquiry, reason);
}

/* The new stone's chain can be caught, and the reply sets about it. */
static bool gave_stones(const Inquiry *inquiry, Reason *reason) {
    const Mistake *mistake = inquiry->mistake;
    if (mistake->played == PASS || mistake->punishment < 0)
        return false;
    *reason = reason_about(REASON_ALLOWS_CAPTURE, inquiry->after, mistake->played);
    Board punished = *inquiry->after;
    board_play(&punished, opponent(inquiry->colour), mistake->punishment);
    return punished.stone[mistake->played] != EMPTY && explains(inquiry, reason) &&
           is_caught(&punished, mistake->played, inquiry->colour, NO_POINT, 1);
}

/* Stones that live after the better move, and not after the played one. */
static bool lost_stones(const Inquiry *inquiry, Reason *reason) {
    const Comparison *comparison = &inquiry->comparison;
    const Board *before = inquiry->before;
    *reason = (Reason){REASON_LOST_STONES};
    for (int point = 0; point < board_points(before); point++) {
        if (before->stone[point] != inquiry->colour || before->head[point] != point)
            continue;
        Reason chain = reason_about(REASON_LOST_STONES, before, point);
        if (share_of(&comparison->with, &chain) < CLEARLY ||
            share_of(&comparison->without, &chain) > -CLEARLY)
            continue;
        Reason group = group_of(REASON_LOST_STONES, &comparison->living, point);
        if (group_has_eyes(&comparison->living, &group))
            continue;
        if (reason->count == 0 || chain.count > chain_length(before, reason->at))
            reason->at = (Point)point;
        reason_add_chain(reason, before, point);
    }
    return reason->count > 1 && explains(inquiry, reason);
}

static bool shifted_balance(const Inquiry *inquiry, Reason *reason) {
    if (inquiry->mistake->played == PASS)
        return false;
    return (missed(inquiry, reason) && tells(inquiry, reason)) ||
           (allowed(inquiry, reason) && tells(inquiry, reason));
}

/* The move touches no stones but those of `owner` that are dead whatever is played. */
static bool spent_on_dead(const Inquiry *inquiry, Colour owner, Reason *reason) {
    const Board *living = &inquiry->comparison.living;
    Point played = inquiry->mistake->played;
    if (played == PASS)
        return false;
    Neighbours chains = board_chains_beside(inquiry->before, played, owner);
    if (chains.count == 0 || board_chains_beside(living, played, owner).count > 0)
        return false;
    *reason = reason_about(owner == inquiry->colour ? REASON_HELPED_DEAD : REASON_CHASED_DEAD,
                           inquiry->before, nearest_stone(inquiry->before, chains.at[0], played));
    return owner != inquiry->colour || inquiry->comparison.without.ownership[played] < -CLEARLY;
}

/* On the edge of a board that is still open, and in touch with no stone of the opponent's. */
static bool too_low(const Inquiry *inquiry, Reason *reason) {
    const Board *before = inquiry->before;
    const Mistake *mistake = inquiry->mistake;
    int stones = 0;
    for (int point = 0; point < board_points(before); point++)
        stones += before->stone[point] != EMPTY;
    if (mistake->played == PASS || mistake->better == PASS ||
        point_line(before->size, mistake->played) > 1 ||
        point_line(before->size, mistake->better) == 1 || stones > board_points(before) / 4 ||
        stone_near(before, opponent(inquiry->colour), mistake->played, 1) != NO_POINT)
        return false;
    *reason = reason_about(REASON_TOO_LOW, inquiry->after, mistake->played);
    return reason->count == 1;
}

/* The opponent's best reply is the better move itself; or beside it, and the played one is not. */
static bool key_point(const Inquiry *inquiry, Reason *reason) {
    const Mistake *mistake = inquiry->mistake;
    if (mistake->played == PASS || mistake->better == PASS || mistake->punishment < 0)
        return false;
    int size = inquiry->before->size,
        apart = point_distance(size, mistake->better, mistake->punishment);
    *reason = (Reason){REASON_KEY_POINT, mistake->better};
    reason_add_point(reason, mistake->better);
    return apart == 0 || (apart == 1 && point_distance(size, mistake->played, mistake->better) > 2);
}

/* The move lies in a space that the player had enclosed, and would have kept without it. */
static bool is_in_own_territory(const Inquiry *inquiry) {
    Rules rules = rules_default(inquiry->before->size, 0);
    Count count;
    count_board(inquiry->before, &rules, NULL, &count);
    Point played = inquiry->mistake->played;
    return count.owner[played] == inquiry->colour && count.stones[opponent(inquiry->colour)] > 0 &&
           inquiry->comparison.with.ownership[played] > 0.8f;
}

static Reason plain_loss(const Inquiry *inquiry) {
    const Mistake *mistake = inquiry->mistake;
    Reason reason = {REASON_LOSES, mistake->played, (int)lroundf(mistake->loss)};
    if (mistake->played == PASS)
        reason.code = REASON_PASSED_EARLY;
    else if (is_in_own_territory(inquiry))
        reason.code = REASON_OWN_TERRITORY;
    Reason urgent;
    return reason.code == REASON_LOSES && key_point(inquiry, &urgent) ? urgent : reason;
}

Reason reason_for_mistake(Evaluator *evaluator, const Game *game, Colour colour,
                          const Mistake *mistake) {
    Position position;
    position_init(&position, game, colour);
    Inquiry inquiry = {evaluator, &position, mistake, .before = &game->board, .colour = colour};
    comparison_start(&inquiry.comparison, evaluator, &position, mistake->better, mistake->played);
    inquiry.after = &inquiry.comparison.without.position.board;
    Reason reason;
    if (!self_capture(&inquiry, &reason) && !filled_eye(&inquiry, &reason) &&
        !ran_in_vain(&inquiry, &reason) && !self_atari(&inquiry, &reason) &&
        !missed_stones(&inquiry, &reason) && !allowed_stones(&inquiry, &reason) &&
        !gave_stones(&inquiry, &reason) && !lost_stones(&inquiry, &reason) &&
        !too_low(&inquiry, &reason) && !shifted_balance(&inquiry, &reason) &&
        !spent_on_dead(&inquiry, colour, &reason) &&
        !spent_on_dead(&inquiry, opponent(colour), &reason))
        reason = plain_loss(&inquiry);
    reason.points = mistake->loss;
    return reason;
}
