/* The examples made of a short game, against targets worked out by hand. */
#include "selfplay/journal.h"
#include "support/drawn.h"
#include "support/test.h"

enum { SIZE = 3, POINTS = 9, TURNS = 3, LENGTH = 4 * POINTS + 5 };
enum { POLICY = POINTS, REPLY = 2 * POINTS + 1, OWNERS = 3 * POINTS + 2, EXTRAS = 4 * POINTS + 2 };

/* Black takes the board, and wins by 3.5. Each turn's planes and policy hold its number plus 1. */
static int examples_of(const Turn *turns, float (*examples)[LENGTH]) {
    Game game;
    game_from_picture(&game, "... ... ...", BLACK);
    play_moves(&game, "B2 pass pass");
    Journal journal;
    assert_true(journal_init(&journal, SIZE));
    assert_int_equal(example_length(POINTS), LENGTH);
    for (int turn = 0; turn < TURNS; turn++) {
        journal.turns[turn] = turns[turn];
        journal_planes(&journal, turn)[POINTS - 1] = turn + 1;
        journal_policy(&journal, turn)[POINTS] = turn + 1;
    }
    int count = journal_write_examples(&journal, &game, examples[0]);
    journal_free(&journal);
    return count;
}

static void each_example_is_for_its_side_to_move(void **state) {
    (void)state;
    const Turn searched = {.searched = true, .kept = true};
    float examples[TURNS][LENGTH];
    assert_int_equal(examples_of((Turn[]){searched, searched, searched}, examples), TURNS);
    float trace = 1;
    for (int turn = TURNS - 1; turn >= 0; turn--) {
        const float *example = examples[TURNS - 1 - turn];
        float sign = turn == 1 ? -1 : 1;
        trace *= 0.7f;
        assert_int_equal(example[POINTS - 1], turn + 1);
        assert_int_equal(example[POLICY + POINTS], turn + 1);
        assert_int_equal(example[REPLY + POINTS], turn + 1 < TURNS ? turn + 2 : 0);
        for (int point = 0; point < POINTS; point++)
            assert_true(example[OWNERS + point] == sign);
        assert_true(example[EXTRAS + EXAMPLE_KOMI] == -5.5f * sign);
        assert_float_equal(example[EXTRAS + EXAMPLE_WIN], sign * (0.8f * trace + 0.2f), 1e-5);
        assert_float_equal(example[EXTRAS + EXAMPLE_LEAD], sign * 3.5f * (0.9f * trace + 0.1f),
                           1e-5);
    }
}

static void a_random_move_hides_the_result_from_the_turns_before(void **state) {
    (void)state;
    const Turn turns[TURNS] = {{.searched = true, .kept = true, .value = {-0.5f, -2}},
                               {.searched = false},
                               {.searched = true, .kept = false, .value = {1, 3.5f}}};
    float examples[TURNS][LENGTH];
    assert_int_equal(examples_of(turns, examples), 1);
    assert_float_equal(examples[0][EXTRAS + EXAMPLE_WIN], -0.5, 1e-5);
    assert_float_equal(examples[0][EXTRAS + EXAMPLE_LEAD], -2, 1e-5);
    assert_int_equal(examples[0][REPLY + POINTS], 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_example_is_for_its_side_to_move),
        cmocka_unit_test(a_random_move_hides_the_result_from_the_turns_before),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
