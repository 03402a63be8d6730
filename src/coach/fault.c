/* Why a move was bad. The better move is compared with the one played, so a positive swing is
 * what the mistake gives away. The first explanation that holds, from the plainest on, is given. */
#include <math.h>

#include "coach/merit.h"
#include "tactics/eye.h"

typedef struct {
    Evaluator *evaluator;
    const Position *position; /* before the move */
    const Mistake *mistake;
    Comparison comparison;
    const Board *before, *after; /* the move played */
    Colour colour;
} Inquiry;

/* Stones explain a loss only if their own points make up this part of it. */
static const float LEAST_PART = 0.1f;

static bool explains(const Inquiry *inquiry, const Reason *reason) {
    float swing = swing_of(&inquiry->comparison, reason);
    return swing > DECISIVE_SWING &&
           swing * (float)reason->count > LEAST_PART * inquiry->mistake->loss;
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

/* The fault that lies in allowing the opponent a move with this merit. */
static ReasonCode fault_of_allowing(ReasonCode merit) {
    switch (merit) {
    case REASON_CAPTURE:
        return REASON_LEFT_IN_ATARI;
    case REASON_NET:
    case REASON_TRAP:
        return REASON_ALLOWS_CAPTURE;
    case REASON_LADDER:
        return REASON_ALLOWS_LADDER;
    case REASON_DOUBLE_ATARI:
        return REASON_ALLOWS_DOUBLE_ATARI;
    case REASON_CUT:
        return REASON_ALLOWS_CUT;
    case REASON_DESTROY_EYE:
        return REASON_ALLOWS_KILL;
    case REASON_SAVE:
    case REASON_SAVE_BY_CAPTURE:
        return REASON_ALLOWS_ESCAPE;
    case REASON_MAKE_EYE:
    case REASON_TWO_EYES:
        return REASON_ALLOWS_LIFE;
    default:
        return REASON_LOSES;
    }
}

/* The fault that lies in overlooking a move with this merit. */
static ReasonCode fault_of_missing(ReasonCode merit) {
    switch (merit) {
    case REASON_CAPTURE:
    case REASON_LADDER:
    case REASON_NET:
    case REASON_TRAP:
        return REASON_MISSED_CAPTURE;
    case REASON_SAVE:
    case REASON_SAVE_BY_CAPTURE:
        return REASON_LEFT_IN_ATARI;
    case REASON_CLOSE_BORDER:
        return REASON_LEFT_BORDER_OPEN;
    default:
        return REASON_LOSES;
    }
}

static bool missed_better(const Inquiry *inquiry, Reason *reason) {
    *reason = merit_of(inquiry->evaluator, inquiry->position, inquiry->mistake->better);
    reason->code = fault_of_missing(reason->code);
    if (reason->code == REASON_LEFT_IN_ATARI && chain_liberties(inquiry->after, reason->at) > 1)
        return false;
    if (reason->code == REASON_MISSED_CAPTURE && inquiry->after->stone[reason->at] == EMPTY)
        return false;
    return reason->code != REASON_LOSES && explains(inquiry, reason);
}

static bool allowed_punishment(const Inquiry *inquiry, Reason *reason) {
    if (inquiry->mistake->punishment < 0)
        return false;
    *reason = merit_of(inquiry->evaluator, &inquiry->comparison.without.position,
                       inquiry->mistake->punishment);
    reason->code = fault_of_allowing(reason->code);
    return reason->code != REASON_LOSES && explains(inquiry, reason);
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
    return reason;
}

Reason reason_for_mistake(Evaluator *evaluator, const Game *game, Colour colour,
                          const Mistake *mistake) {
    Position position;
    position_init(&position, game, colour);
    Inquiry inquiry = {evaluator, &position, mistake, .before = &game->board, .colour = colour};
    comparison_start(&inquiry.comparison, evaluator, &position, mistake->better, mistake->played);
    inquiry.after = &inquiry.comparison.without.position.board;
    Reason reason;
    if (!filled_eye(&inquiry, &reason) && !ran_in_vain(&inquiry, &reason) &&
        !self_atari(&inquiry, &reason) && !missed_better(&inquiry, &reason) &&
        !allowed_punishment(&inquiry, &reason))
        reason = plain_loss(&inquiry);
    reason.points = mistake->loss;
    return reason;
}
