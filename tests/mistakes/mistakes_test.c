/* Finding a player's mistakes, judging their second try, and naming their habits. */
#include "base/text.h"
#include "engine/engine.h"
#include "lessons/course.h"
#include "mistakes/finder.h"
#include "mistakes/weakness.h"
#include "puzzles/puzzle.h"
#include "support/drawn.h"
#include "support/network.h"
#include "support/test.h"

static Game game;
static Finder finder;

static Coach coach_in(void **state) {
    return (Coach){engine_search(*state), evaluator_in(state), 24};
}

/* Black's three stones are in atari, and he plays in the corner. */
static void start_with_a_blunder(void) {
    game_from_picture(&game,
                      "......... ......... ...OO.... ..OXXO... ...OX.... "
                      "....O.X.. ..X...X.. ......... .........",
                      BLACK);
    play_moves(&game, "A1 F5");
}

static int find_slips(void **state, Colour colour, Slip *slips) {
    Coach coach = coach_in(state);
    finder_init(&finder, &game, colour);
    for (float before = 0; finder_step(&finder, &coach); before = finder_progress(&finder))
        assert_true(finder_progress(&finder) > before && finder_progress(&finder) <= 1);
    return finder_slips(&finder, slips);
}

static void only_the_players_own_costly_move_is_found(void **state) {
    Slip slips[MAX_SLIPS];
    start_with_a_blunder();
    assert_int_equal(find_slips(state, WHITE, slips), 0);
    assert_int_equal(find_slips(state, BLACK, slips), 1);
    assert_true(slips[0].number == 1 && slips[0].played == at(&game, "A1") && slips[0].loss >= 4);
    assert_int_equal(slips[0].better, at(&game, "F5"));
    assert_string_equal(weakness_of(finder.faults[0].code)->name, "atari");
}

static SlipVerdict tried(void **state, const char *move, const Slip *slip) {
    Coach coach = coach_in(state);
    game_rewind(&game, 0);
    play_moves(&game, move);
    return slip_judge(&coach, &game, slip);
}

static void any_good_move_mends_a_slip_and_a_bad_one_is_refuted(void **state) {
    Rules rules = rules_default(9, 0);
    game_init(&game, &rules);
    Slip slip = {1, at(&game, "A1"), at(&game, "E5"), 14};
    assert_true(tried(state, "E5", &slip).solved && tried(state, "E4", &slip).solved);
    assert_false(tried(state, "A1", &slip).solved);
    SlipVerdict verdict = tried(state, "J9", &slip);
    assert_true(!verdict.solved && verdict.reply_length > 0);
}

static void a_habit_takes_more_than_one_game(void **state) {
    (void)state;
    Habits habits = {0};
    Habit worst[MAX_NAMED_WEAKNESSES];
    habits_add_game(&habits,
                    (ReasonCode[]){REASON_FILLED_EYE, REASON_ALLOWS_KILL, REASON_LEFT_IN_ATARI}, 3);
    assert_int_equal(habits_worst(&habits, worst), 0);
    habits_add_game(
        &habits,
        (ReasonCode[]){REASON_LEFT_IN_ATARI, REASON_LOST_STONES, REASON_LOSES, REASON_CODES}, 4);
    assert_int_equal(habits_worst(&habits, worst), 2);
    assert_string_equal(worst[0].weakness->name, "dead_groups");
    assert_true(worst[0].times == 3 && worst[0].games == 2 && worst[1].times == 2);
}

static void every_fault_leads_to_a_lesson_that_exists(void **state) {
    (void)state;
    for (ReasonCode fault = REASON_LOSES + 1; fault < REASON_CODES; fault++) {
        const Weakness *weakness = weakness_of(fault);
        assert_non_null(weakness);
        assert_non_null(course_step(weakness->lesson, 0));
        assert_true(!weakness->theme || text_find(weakness->theme, THEME_NAMES) >= 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_players_own_costly_move_is_found),
        cmocka_unit_test(any_good_move_mends_a_slip_and_a_bad_one_is_refuted),
        cmocka_unit_test(a_habit_takes_more_than_one_game),
        cmocka_unit_test(every_fault_leads_to_a_lesson_that_exists),
    };
    return cmocka_run_group_tests(tests, network_set_up, network_tear_down);
}
