#include "player/closing.h"

#include <math.h>

#include "tactics/eye.h"

/* Moves are weighed against waiting with this many visits each, and at most this many in a round.
 */
enum { CHECK_VISITS = 4, MOST_CHECKS = 6 };

/* A move that looks pointless needs this many visits behind its claim to gain. The other
 * move gets as many as it has, up to a limit, so that a hidden threat can be found. */
enum { CONVINCING_VISITS = 12, MOST_RIVAL_VISITS = 160 };

typedef enum {
    IDLE,
    PREPARES,   /* makes a useful move possible: connects first, or waits out a ko */
    SACRIFICES, /* takes a dead chain's liberty, in atari */
    USEFUL,     /* takes an open point or a dead chain's liberty */
} Purpose;

typedef struct {
    Search *search;
    Evaluator *evaluator;
    const Game *game;
    const Board *board;
    Colour colour;
    const Ending *ending;
    bool waits_for_ko; /* a pass now would let the opponent end the game with stones uncaptured */
} Closing;

static bool besieges(const Closing *closing, Point point) {
    return ending_besieges(closing->ending, closing->game, closing->colour, point);
}

static bool is_target(const Closing *closing, Point point) {
    return closing->ending->open[point] || besieges(closing, point);
}

static bool ko_delays_capture(const Closing *closing) {
    for (int point = 0; point < board_points(closing->board); point++)
        if (game_check(closing->game, closing->colour, point).legality == MOVE_REPEATS &&
            besieges(closing, point))
            return true;
    return false;
}

static bool is_self_atari(const Closing *closing, Point point) {
    return board_is_self_atari(closing->board, closing->colour, point);
}

static bool prepares(const Closing *closing, Point point) {
    const Board *board = closing->board;
    if (is_true_eye(board, closing->colour, point) || is_self_atari(closing, point))
        return false;
    if (closing->waits_for_ko)
        return true;
    Board after = *board;
    board_play(&after, closing->colour, point);
    Point liberties[MAX_POINTS];
    int count = chain_list_liberties(&after, point, liberties);
    for (int i = 0; i < count; i++)
        if (board->stone[liberties[i]] == EMPTY && is_target(closing, liberties[i]) &&
            is_self_atari(closing, liberties[i]) &&
            board_liberties_after(&after, closing->colour, liberties[i]) > 1)
            return true;
    return false;
}

static Purpose purpose_of(const Closing *closing, Point point) {
    if (point == PASS || closing->ending->status.seki[point])
        return IDLE;
    if (!is_target(closing, point))
        return prepares(closing, point) ? PREPARES : IDLE;
    return closing->ending->open[point] || !is_self_atari(closing, point) ? USEFUL : SACRIFICES;
}

/* The error to expect in a lead: it grows as the game gets lopsided. */
static float noise(Estimate estimate) {
    return 1.5f + 0.05f * fabsf(estimate.lead);
}

static Estimate check(const Closing *closing, Point point, int visits) {
    return search_probe(closing->search, closing->evaluator, point, visits).estimate;
}

/* Failing a harmless move, the least harmful will do if a pass would cost even more. */
static Point tidiest_move(const Closing *closing, const Candidate *candidates, int count) {
    Estimate waiting = check(closing, NO_POINT, CHECK_VISITS);
    Point least_harmful = PASS;
    float least_harm = (float)closing->ending->cost + 2 * noise(waiting);
    Point urgent = closing->ending->is_urgent ? closing->ending->move : NO_POINT;
    if (urgent != NO_POINT && waiting.lead - check(closing, urgent, CHECK_VISITS).lead < least_harm)
        return urgent;
    for (Purpose purpose = USEFUL; purpose > IDLE; purpose--) {
        for (int i = 0, checks = 0; i < count && checks < MOST_CHECKS; i++) {
            Point point = candidates[i].point;
            if (purpose_of(closing, point) != purpose)
                continue;
            checks++;
            float harm = waiting.lead - check(closing, point, CHECK_VISITS).lead;
            if (harm < noise(waiting))
                return point;
            if (harm < least_harm)
                least_harmful = point, least_harm = harm;
        }
    }
    return least_harmful;
}

/* A ko threat, a defence or an invasion that the search has found and the ownership has not. */
static bool gains_more(const Closing *closing, const Candidate *favourite, Point tidy) {
    if (favourite->point == PASS || favourite->visits < CONVINCING_VISITS)
        return false;
    int visits = favourite->visits < MOST_RIVAL_VISITS ? favourite->visits : MOST_RIVAL_VISITS;
    Estimate other = check(closing, tidy == PASS ? NO_POINT : tidy, visits);
    Estimate own = favourite->estimate;
    return own.lead > other.lead + noise(other) || (own.win > other.win + 0.1f);
}

/* Should the dead stones be misread, the search still sees the count that a pass would lose. */
static bool pass_loses_game(const Closing *closing, const Candidate *favourite) {
    return favourite->point != PASS && favourite->visits >= CONVINCING_VISITS &&
           favourite->estimate.win > check(closing, PASS, CHECK_VISITS).win + 0.5f;
}

Point closing_choose(Search *search, Evaluator *evaluator, const Game *game, Colour colour,
                     const Ending *ending, const Candidate *candidates, int count) {
    Closing closing = {search, evaluator, game, &game->board, colour, ending};
    const Candidate *favourite = &candidates[candidates[0].point == PASS && count > 1];
    if (ending->pass_is_safe)
        return pass_loses_game(&closing, favourite) ? favourite->point : PASS;
    closing.waits_for_ko = ko_delays_capture(&closing);
    Point tidy = tidiest_move(&closing, candidates, count);
    if (tidy == PASS && pass_loses_game(&closing, favourite))
        return favourite->point;
    return favourite->point != tidy && gains_more(&closing, favourite, tidy) ? favourite->point
                                                                             : tidy;
}
