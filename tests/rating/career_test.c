/* Simulated players, whose games are drawn by lot from their true ratings. */
#include <math.h>

#include "base/random.h"
#include "rating/career.h"
#include "support/test.h"

enum { HOUR = 3600, DAY = 24 * HOUR };

static const Odds FAIR = {9, 0};
static Career career;

static bool add(int rung, Odds odds, RatedResult result) {
    return career_add(&career, &(RatedGame){career.time + 8 * HOUR, rung, odds, result});
}

static void play_adaptive(Random *random, double level) {
    int rung = rung_nearest(career.glicko.rating);
    bool wins = random_unit(random) < glicko_expected(level - rung_rating(rung));
    add(rung, FAIR, wins ? RATED_WON : RATED_LOST);
}

static void it_finds_any_rungs_level_within_twenty_games(void **state) {
    (void)state;
    enum { PLAYERS = 100 };
    Random random = {1};
    for (int rung = RUNG_LOWEST; rung <= RUNG_HARD; rung++) {
        int near = 0;
        double bias = 0, error = 0;
        for (int player = 0; player < PLAYERS; player++) {
            career_start(&career, RUNG_LOWEST);
            while (career.games < 20)
                play_adaptive(&random, rung_rating(rung));
            double miss = career.glicko.rating - rung_rating(rung);
            bias += miss / PLAYERS;
            error += fabs(miss) / PLAYERS;
            near += fabs(miss) < 200;
        }
        assert_true(fabs(bias) < 80);
        assert_true(error < 130);
        assert_true(near >= 80);
    }
}

static void it_follows_a_learner_through_a_year(void **state) {
    (void)state;
    enum { GAMES = 1000 };
    Random random = {2};
    career_start(&career, RUNG_LOWEST);
    double error = 0;
    while (career.games < GAMES) {
        double level = 300 + 1200 * sqrt((double)career.games / GAMES);
        play_adaptive(&random, level);
        error += fabs(career.glicko.rating - level) / GAMES;
    }
    assert_true(error < 80);
    assert_false(career_is_provisional(&career, career.time + 30 * DAY));
    assert_true(career_is_provisional(&career, career.time + 730 * DAY));
}

static void no_result_moves_it_the_wrong_way_whatever_the_odds(void **state) {
    (void)state;
    Random random = {3};
    for (int player = 0; player < 40; player++) {
        career_start(&career, 1 + player % 20);
        while (career.games < 60) {
            double before = career.glicko.rating;
            bool wins = random_below(&random, 2);
            Odds odds = {7 + random_below(&random, 13), random_below(&random, 1801) - 900};
            add(1 + random_below(&random, 20), odds, wins ? RATED_WON : RATED_ABANDONED);
            double change = career.glicko.rating - before;
            assert_true(wins ? change > -0.1 : change < 0.1);
            assert_true(career.glicko.rating >= LEAST_RATING);
        }
    }
}

static void one_loss_does_not_undo_a_run_of_wins(void **state) {
    (void)state;
    for (int wins = 5; wins < 100; wins += 7) {
        career_start(&career, RUNG_LOWEST);
        while (career.games < wins)
            add(RUNG_EASY, FAIR, RATED_WON);
        add(RUNG_EASY, FAIR, RATED_LOST);
        assert_true(career.glicko.rating > rung_rating(RUNG_EASY) + 200);
    }
}

static void the_first_even_win_earns_a_badge_and_suggests_the_next(void **state) {
    (void)state;
    career_start(&career, RUNG_LOWEST);
    assert_false(add(3, FAIR, RATED_LOST) || add(3, FAIR, RATED_DRAWN));
    assert_false(add(3, (Odds){9, 37}, RATED_WON));
    assert_int_equal(career_next_rung(&career), RUNG_LOWEST);
    assert_true(add(3, FAIR, RATED_WON));
    assert_false(add(3, FAIR, RATED_WON));
    RungTally tally = career.tallies[3 - RUNG_LOWEST];
    assert_true(tally.wins == 3 && tally.draws == 1 && tally.losses == 1);
    assert_int_equal(career_next_rung(&career), 4);
    add(RUNG_HARD, FAIR, RATED_WON);
    assert_int_equal(career_next_rung(&career), RUNG_LOWEST);
    for (int rung = RUNG_LOWEST; rung < RUNG_HARD; rung++)
        add(rung, FAIR, RATED_WON);
    assert_int_equal(career_next_rung(&career), 0);
}

static void it_starts_where_the_old_ladder_stood(void **state) {
    (void)state;
    for (int rung = RUNG_LOWEST; rung <= RUNG_HARD; rung++) {
        career_start(&career, rung);
        assert_int_equal(rung_nearest(career.glicko.rating), rung);
        assert_int_equal(career_next_rung(&career), rung);
    }
}

static void a_lost_game_is_abandoned_after_a_day(void **state) {
    (void)state;
    RatedGame game = {0, RUNG_EASY, FAIR, RATED_LOSING};
    assert_false(career_counts(&game, 23 * HOUR));
    assert_true(career_counts(&game, 25 * HOUR));
    game.result = RATED_ABANDONED;
    assert_true(career_counts(&game, 0));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_finds_any_rungs_level_within_twenty_games),
        cmocka_unit_test(it_follows_a_learner_through_a_year),
        cmocka_unit_test(no_result_moves_it_the_wrong_way_whatever_the_odds),
        cmocka_unit_test(one_loss_does_not_undo_a_run_of_wins),
        cmocka_unit_test(the_first_even_win_earns_a_badge_and_suggests_the_next),
        cmocka_unit_test(it_starts_where_the_old_ladder_stood),
        cmocka_unit_test(a_lost_game_is_abandoned_after_a_day),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
