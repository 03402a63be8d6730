#include "rating/odds.h"

#include <math.h>

#include "rating/rungs.h"

enum { LEAST_RATED_SIZE = 7, MEASURED_SIZE = 9 };

/* Moving first is worth the fair komi, and each further stone twice that. */
enum { FAIR_KOMI = 7, FAIR_KOMI_ON_7X7 = 9, EVEN_HALVES = 7 };

/* A player is taken to throw away POINTS_LOST * exp(-rating / RATING_SPAN) points in a 9x9 game,
 * so a point counts for more between strong players. Fitted to handicap matches between rungs. */
static const double POINTS_LOST = 650, RATING_SPAN = 450;

/* The network knows large boards less well: from 13x13 up, the rungs above Medium keep only this
 * share of their lead over it. */
static const double LARGE_BOARD_SHARE = 0.65;
enum { LARGE_SIZE = 13 };

/* A rung's rating is known this well, an allowance to this share of itself, and any other board
 * adds so much for each line that it differs by. */
static const double RUNG_DEVIATION = 50, ALLOWANCE_DOUBT = 0.35, DEVIATION_A_LINE = 15;

static bool is_set_up(const Game *game) {
    int stones[COLOURS] = {0};
    for (int point = 0; point < board_points(&game->start); point++)
        stones[game->start.stone[point]]++;
    return stones[WHITE] > 0 || stones[BLACK] > game->rules.handicap;
}

bool odds_of(const Game *game, Colour player, Odds *odds) {
    const Rules *rules = &game->rules;
    if (rules_is_capture_go(rules) || rules->size < LEAST_RATED_SIZE || is_set_up(game))
        return false;
    int fair_komi = rules->size == 7 ? FAIR_KOMI_ON_7X7 : FAIR_KOMI;
    int black_moves = rules->handicap > 0 ? rules->handicap : 1;
    int halves = 2 * fair_komi * (2 * black_moves - 1) - (int)(2 * rules_white_bonus(rules));
    *odds = (Odds){rules->size, colour_sign(player) * halves};
    return true;
}

bool odds_are_even(Odds odds) {
    return odds.head_start_halves <= EVEN_HALVES;
}

static double rating_on_board(int rung, int size) {
    double largeness = fmin(1, fmax(0, size - MEASURED_SIZE) / (LARGE_SIZE - MEASURED_SIZE));
    double lead = fmax(0, rung_rating(rung) - rung_rating(RUNG_MEDIUM));
    return rung_rating(rung) - largeness * (1 - LARGE_BOARD_SHARE) * lead;
}

/* The rating of one who throws away `points` more. A gift of points is worth what their loss
 * would cost, as nobody throws away less than nothing. */
static double rating_after_losing(double rating, double points) {
    double share = fabs(points) / (POINTS_LOST * exp(-rating / RATING_SPAN));
    return rating - copysign(RATING_SPAN * log(1 + share), points);
}

Encounter odds_encounter(Odds odds, int rung, double score) {
    /* Margins scatter about in step with the board's side. */
    double points = odds.head_start_halves / 2.0 * MEASURED_SIZE / odds.size;
    double rating = rating_after_losing(rating_on_board(rung, odds.size), points);
    double deviation = RUNG_DEVIATION + ALLOWANCE_DOUBT * fabs(rating - rung_rating(rung)) +
                       DEVIATION_A_LINE * fabs((double)odds.size - MEASURED_SIZE);
    return (Encounter){rating, deviation, score};
}
