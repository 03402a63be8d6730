/* The interval and the sequential test keep their promises. */
#include "base/random.h"
#include "match/statistics.h"
#include "support/test.h"

static void three_wins_in_four_are_191_elo(void **state) {
    (void)state;
    Measure elo = tally_elo((Tally){70, 20, 10}), score = tally_score((Tally){75, 25, 0});
    assert_float_equal(elo.value, 190.85, 0.01);
    assert_float_equal(score.low, 0.6570, 1e-4);
    assert_float_equal(score.high, 0.8245, 1e-4);
}

static void play(Tally *tally, Random *random, double share) {
    bool won = random_unit(random) < share;
    tally->wins += won;
    tally->losses += !won;
}

static void the_interval_covers_the_truth_19_times_in_20(void **state) {
    (void)state;
    Random random = {1};
    int covered = 0;
    for (int match = 0; match < 2000; match++) {
        double share = random_unit(&random);
        Tally tally = {0};
        while (tally_games(tally) < 40)
            play(&tally, &random, share);
        Measure score = tally_score(tally);
        covered += score.low <= share && share <= score.high;
    }
    assert_in_range(covered, 1870, 1940);
}

static void the_test_errs_about_once_in_20(void **state) {
    (void)state;
    Random random = {2};
    Sprt sprt;
    assert_true(sprt_parse("0,190.85", &sprt));
    int wrong[2] = {0, 0};
    for (int match = 0; match < 4000; match++) {
        bool is_better = match % 2;
        Tally tally = {0};
        while (sprt_decide(sprt, tally) == SPRT_UNDECIDED)
            play(&tally, &random, is_better ? 0.75 : 0.5);
        wrong[is_better] += sprt_decide(sprt, tally) != (is_better ? SPRT_ELO1 : SPRT_ELO0);
    }
    assert_in_range(wrong[0], 50, 120);
    assert_in_range(wrong[1], 50, 120);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(three_wins_in_four_are_191_elo),
        cmocka_unit_test(the_interval_covers_the_truth_19_times_in_20),
        cmocka_unit_test(the_test_errs_about_once_in_20),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
