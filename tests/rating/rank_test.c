/* Ranks, and the rungs' ratings. */
#include "rating/rank.h"
#include "rating/rungs.h"
#include "support/test.h"

static void every_rank_comes_in_turn(void **state) {
    (void)state;
    int rank = -30;
    for (int rating = -500; rating < 5000; rating++) {
        if (rank_of(rating) != rank)
            rank += rank == -1 ? 2 : 1;
        assert_int_equal(rank_of(rating), rank);
    }
    assert_int_equal(rank, 7);
}

static void each_rung_is_above_the_last_and_nearest_to_its_own_rating(void **state) {
    (void)state;
    for (int rung = RUNG_LOWEST; rung <= RUNG_HARD; rung++) {
        assert_true(rung == RUNG_LOWEST || rung_rating(rung) > rung_rating(rung - 1) + 80);
        assert_int_equal(rung_nearest(rung_rating(rung) + 39), rung);
    }
    assert_int_equal(rung_nearest(0), RUNG_LOWEST);
    assert_int_equal(rung_rating(99), rung_rating(RUNG_HARD));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_rank_comes_in_turn),
        cmocka_unit_test(each_rung_is_above_the_last_and_nearest_to_its_own_rating),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
