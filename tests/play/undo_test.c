/* How far an undo goes back, and for whom. */
#include "play/marking.h"
#include "play/undo.h"
#include "support/drawn.h"
#include "support/test.h"

static Game game;

static void start(int handicap, const char *moves) {
    Rules rules = rules_default(9, handicap);
    game_init(&game, &rules);
    play_moves(&game, moves);
}

static void it_takes_back_the_askers_move_and_the_reply(void **state) {
    (void)state;
    start(0, "E5 C3 G7");
    assert_int_equal(undo_target(&game, BLACK), 2);
    assert_int_equal(undo_target(&game, WHITE), 1);
    assert_int_equal(undo_target(&game, EMPTY), 2);
    game_play_as(&game, BLACK, at(&game, "G3"));
    assert_int_equal(undo_target(&game, WHITE), 1);
}

static void who_has_not_moved_has_nothing_to_take_back(void **state) {
    (void)state;
    start(2, "E5");
    assert_int_equal(undo_target(&game, BLACK), NOTHING_TO_UNDO);
    assert_int_equal(undo_target(&game, WHITE), 0);
    game_undo(&game);
    assert_int_equal(undo_target(&game, EMPTY), NOTHING_TO_UNDO);
}

static void a_resignation_is_taken_back_alone(void **state) {
    (void)state;
    start(0, "E5 C3");
    game_forfeit(&game, BLACK, END_RESIGNATION);
    assert_int_equal(undo_target(&game, BLACK), 2);
}

static void an_opponent_is_not_asked_to_forget_a_dispute(void **state) {
    (void)state;
    start(0, "E5 C3 pass pass");
    marking_reopen(&game);
    game_resume(&game);
    play_moves(&game, "C4");
    assert_int_equal(undo_target_by_consent(&game, BLACK), 4);
    assert_int_equal(undo_target_by_consent(&game, WHITE), NOTHING_TO_UNDO);
    assert_int_equal(undo_target(&game, WHITE), 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_takes_back_the_askers_move_and_the_reply),
        cmocka_unit_test(who_has_not_moved_has_nothing_to_take_back),
        cmocka_unit_test(a_resignation_is_taken_back_alone),
        cmocka_unit_test(an_opponent_is_not_asked_to_forget_a_dispute),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
