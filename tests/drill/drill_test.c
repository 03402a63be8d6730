/* The puzzle rating, the streak, the repeats, and the choice of the next puzzle. */
#include <stdio.h>
#include <stdlib.h>

#include "base/random.h"
#include "base/text.h"
#include "drill/choice.h"
#include "drill/progress.h"
#include "support/test.h"

enum { ATTEMPTS = 150, OFFERS = 2000 };

static int due[ATTEMPTS];

static DrillProgress progress_of(const DrillAttempt *attempts, int count, int today) {
    DrillProgress progress;
    assert_true(drill_progress(attempts, count, today, &progress, due));
    return progress;
}

/* The first day from `day` on that has a repeat; 0 if the next month has none. */
static int next_due_day(const DrillAttempt *attempts, int count, int day) {
    for (int today = day; today < day + 30; today++)
        if (progress_of(attempts, count, today).due_count > 0)
            return today;
    return 0;
}

static void a_failed_puzzle_comes_back_after_one_three_and_seven_days(void **state) {
    (void)state;
    const DrillAttempt attempts[] = {
        {"a", 100, false}, {"a", 101, true}, {"a", 104, true}, {"a", 111, true}};
    static const int DUE[] = {101, 104, 111, 0};
    for (int i = 0; i < COUNT_OF(attempts); i++)
        assert_int_equal(next_due_day(attempts, i + 1, attempts[i].day), DUE[i]);
}

static void an_early_solution_changes_nothing_and_a_new_failure_starts_over(void **state) {
    (void)state;
    const DrillAttempt attempts[] = {
        {"b", 99, true}, {"a", 100, false}, {"a", 100, true}, {"a", 105, true}, {"a", 108, false}};
    static const int DUE[] = {0, 101, 101, 108, 109};
    for (int i = 0; i < COUNT_OF(attempts); i++)
        assert_int_equal(next_due_day(attempts, i + 1, attempts[i].day), DUE[i]);
}

static void the_longest_overdue_comes_first(void **state) {
    (void)state;
    const DrillAttempt attempts[] = {
        {"a", 1, false}, {"a", 2, true}, {"c", 2, false}, {"b", 3, false}};
    assert_int_equal(progress_of(attempts, 4, 9).due_count, 3);
    assert_true(due[0] == 2 && due[1] == 3 && due[2] == 0);
}

static void a_streak_lasts_until_a_day_is_missed(void **state) {
    (void)state;
    const DrillAttempt attempts[] = {{"a", 1, true}, {"b", 2, false}, {"c", 3, true},
                                     {"d", 4, true}, {"e", 4, true},  {"f", 5, false}};
    assert_int_equal(progress_of(attempts, 0, 4).streak, 0);
    assert_int_equal(progress_of(attempts, 5, 4).streak, 2);
    assert_int_equal(progress_of(attempts, 6, 5).streak, 2);
    assert_int_equal(progress_of(attempts, 6, 6).streak, 0);
}

static void only_a_first_attempt_at_a_rated_puzzle_moves_the_rating(void **state) {
    (void)state;
    const DrillAttempt attempts[] = {
        {"a", 1, true, 700}, {"b", 1, false, 700}, {"b", 2, true, 700}, {"own", 2, false, 0}};
    assert_true(progress_of(attempts, 1, 2).change > 0 && progress_of(attempts, 2, 2).change < 0);
    assert_int_equal(progress_of(attempts, 3, 2).change, 0);
    assert_int_equal(progress_of(attempts, 4, 2).rating, progress_of(attempts, 2, 2).rating);
}

static void offer_every_rating(DrillOffer *offers) {
    for (int i = 0; i < OFFERS; i++)
        offers[i] = (DrillOffer){200 + i, OFFER_NEW};
}

static void the_rating_finds_a_learner_who_is_given_puzzles_near_it(void **state) {
    (void)state;
    static DrillOffer offers[OFFERS];
    static DrillAttempt attempts[ATTEMPTS];
    static char ids[ATTEMPTS][8];
    Random random = {1};
    for (int level = 400; level <= 1900; level += 500) {
        offer_every_rating(offers);
        for (int i = 0; i < ATTEMPTS; i++) {
            int rating = progress_of(attempts, i, 0).rating;
            DrillOffer *chosen =
                &offers[drill_choose(offers, OFFERS, rating, random_next(&random))];
            assert_int_equal(chosen->state, OFFER_NEW);
            assert_true(abs(chosen->rating - rating) < 250);
            chosen->state = OFFER_SEEN;
            snprintf(ids[i], sizeof ids[i], "%d", i);
            bool solved = random_unit(&random) < glicko_expected(level - chosen->rating);
            attempts[i] = (DrillAttempt){ids[i], 0, solved, chosen->rating};
        }
        DrillProgress found = progress_of(attempts, ATTEMPTS, 0);
        assert_true(abs(found.rating - level) < 150 && !found.is_provisional);
    }
}

static void there_is_always_a_next_puzzle(void **state) {
    (void)state;
    const DrillOffer offers[] = {{500, OFFER_SOLVED}, {2500, OFFER_NEW}};
    assert_int_equal(drill_choose(offers, 2, 500, 1), 0);
    assert_int_equal(drill_choose(offers + 1, 1, 500, 1), 0);
    assert_int_equal(drill_choose(offers, 0, 500, 1), -1);
}

static void a_year_of_daily_puzzles_has_none_twice_whatever_was_solved(void **state) {
    (void)state;
    static DrillOffer offers[OFFERS], untouched[OFFERS];
    offer_every_rating(offers);
    offer_every_rating(untouched);
    for (int day = 20000; day < 20366; day++) {
        int daily = drill_daily(offers, OFFERS, day);
        assert_int_equal(daily, drill_daily(untouched, OFFERS, day));
        assert_int_equal(offers[daily].state, OFFER_NEW);
        offers[daily].state = OFFER_SOLVED;
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_failed_puzzle_comes_back_after_one_three_and_seven_days),
        cmocka_unit_test(an_early_solution_changes_nothing_and_a_new_failure_starts_over),
        cmocka_unit_test(the_longest_overdue_comes_first),
        cmocka_unit_test(a_streak_lasts_until_a_day_is_missed),
        cmocka_unit_test(only_a_first_attempt_at_a_rated_puzzle_moves_the_rating),
        cmocka_unit_test(the_rating_finds_a_learner_who_is_given_puzzles_near_it),
        cmocka_unit_test(there_is_always_a_next_puzzle),
        cmocka_unit_test(a_year_of_daily_puzzles_has_none_twice_whatever_was_solved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
