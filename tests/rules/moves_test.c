/* Placing, capturing and refusing stones, on drawn boards. */
#include "base/text.h"
#include "support/drawn.h"
#include "support/test.h"

static Game game;

static void start(int size, int handicap) {
    Rules rules = rules_default(size, handicap);
    game_init(&game, &rules);
}

static void assert_refused(const char *name, Legality legality, int repeats) {
    int moves = game.move_count;
    Verdict verdict = game_play(&game, at(&game, name));
    assert_string_equal(legality_name(verdict.legality), legality_name(legality));
    assert_int_equal(verdict.repeats, repeats);
    assert_int_equal(game.move_count, moves);
}

static void one_stone_captures_several_chains(void **state) {
    (void)state;
    game_from_picture(&game,
                      "X O . O X"
                      ". X O O X"
                      ". . X X ."
                      ". . . . ."
                      ". . . . .",
                      BLACK);
    play_moves(&game, "C5");
    assert_board_shows(&game.board, "X . X . X"
                                    ". X . . X"
                                    ". . X X ."
                                    ". . . . ."
                                    ". . . . .");
    assert_int_equal(game.captures[BLACK], 4);
}

static void refusals_say_why(void **state) {
    (void)state;
    game_from_picture(&game,
                      ". O . X O"
                      "O . O O ."
                      ". . . . ."
                      ". . . . ."
                      ". . . . .",
                      BLACK);
    assert_refused("B5", MOVE_OCCUPIED, 0);
    assert_refused("A5", MOVE_SUICIDE, 0);
    assert_refused("C5", MOVE_SUICIDE, 0);
    assert_int_equal(game_play(&game, 25).legality, MOVE_OFF_BOARD);
    assert_int_equal(game_play(&game, NO_POINT).legality, MOVE_OFF_BOARD);
}

static void a_ko_is_retaken_only_after_a_move_elsewhere(void **state) {
    (void)state;
    start(5, 0);
    play_moves(&game, "A1 B1 B2 C2 E5 D1 C1");
    assert_refused("B1", MOVE_REPEATS, 6);
    play_moves(&game, "E3 E4 B1");
    assert_refused("C1", MOVE_REPEATS, 9);
    assert_true(game_undo(&game) && game_undo(&game) && game_undo(&game));
    assert_refused("B1", MOVE_REPEATS, 6);
}

static void passing_does_not_lift_a_ko(void **state) {
    (void)state;
    start(5, 0);
    play_moves(&game, "A1 B1 B2 C2 E5 D1 C1 pass");
    assert_int_equal(game_check(&game, WHITE, at(&game, "B1")).legality, MOVE_REPEATS);
}

static void a_longer_cycle_is_refused_too(void **state) {
    (void)state;
    start(2, 0);
    play_moves(&game, "A1 B2 A2 B1 A1 A2");
    assert_refused("A1", MOVE_REPEATS, 1);
}

static void a_snapback_is_no_ko(void **state) {
    (void)state;
    game_from_picture(&game,
                      ". . . . ."
                      ". . . . ."
                      "X X . . ."
                      "O O X . ."
                      ". . X . .",
                      BLACK);
    play_moves(&game, "A1 B1 A1");
    assert_int_equal(game.captures[BLACK], 3);
}

static void a_forced_suicide_takes_the_chain_off(void **state) {
    (void)state;
    game_from_picture(&game,
                      "X . O"
                      "O O O"
                      ". O .",
                      BLACK);
    assert_int_equal(game_force(&game, BLACK, at(&game, "B3")).legality, MOVE_SUICIDE);
    assert_board_shows(&game.board, ". . O"
                                    "O O O"
                                    ". O .");
    assert_int_equal(game.captures[WHITE], 2);
    assert_int_equal(game_force(&game, BLACK, at(&game, "B2")).legality, MOVE_OCCUPIED);
    assert_int_equal(game.move_count, 1);
}

static void handicap_stones_stand_on_the_star_points(void **state) {
    (void)state;
    start(9, 7);
    assert_board_shows(&game.board, ". . . . . . . . ."
                                    ". . . . . . . . ."
                                    ". . X . . . X . ."
                                    ". . . . . . . . ."
                                    ". . X . X . X . ."
                                    ". . . . . . . . ."
                                    ". . X . . . X . ."
                                    ". . . . . . . . ."
                                    ". . . . . . . . .");
    assert_int_equal(game_to_move(&game), WHITE);
    assert_int_equal(game.rules.komi_halves, 1);
    start(19, 3);
    const char *stars[] = {"D4", "Q16", "D16"};
    for (int i = 0; i < COUNT_OF(stars); i++)
        assert_int_equal(game.board.stone[at(&game, stars[i])], BLACK);
}

static void impossible_rules_are_refused(void **state) {
    (void)state;
    const Rules bad[] = {{.size = 1},
                         {.size = 20},
                         {.size = 9, .handicap = 1},
                         {.size = 9, .handicap = 10},
                         {.size = 8, .handicap = 5},
                         {.size = 5, .handicap = 2},
                         {.size = 9, .komi_halves = 2 * MAX_KOMI + 1}};
    for (int i = 0; i < COUNT_OF(bad); i++)
        assert_false(rules_check(&bad[i], NULL));
    int halves = 0;
    assert_false(komi_to_halves(5.25, &halves));
    assert_true(komi_to_halves(-7.5, &halves));
    assert_int_equal(halves, -15);
}

static void names_and_symmetries_are_one_to_one(void **state) {
    (void)state;
    for (int size = MIN_SIZE; size <= MAX_SIZE; size++) {
        for (int point = PASS; point < size * size; point++)
            assert_int_equal(point_parse(size, point_name(size, point).text), point);
        for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
            bool reached[MAX_POINTS] = {0};
            for (int point = 0; point < size * size; point++) {
                Point image = point_transform(size, point, symmetry);
                assert_false(reached[image]);
                reached[image] = true;
                assert_int_equal(point_line(size, image), point_line(size, point));
            }
        }
    }
    assert_int_equal(point_parse(9, "j9"), 8);
    const char *bad[] = {"", "I5", "K1", "A0", "A10", "A+1", "5"};
    for (int i = 0; i < COUNT_OF(bad); i++)
        assert_int_equal(point_parse(9, bad[i]), NO_POINT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_stone_captures_several_chains),
        cmocka_unit_test(refusals_say_why),
        cmocka_unit_test(a_ko_is_retaken_only_after_a_move_elsewhere),
        cmocka_unit_test(passing_does_not_lift_a_ko),
        cmocka_unit_test(a_longer_cycle_is_refused_too),
        cmocka_unit_test(a_snapback_is_no_ko),
        cmocka_unit_test(a_forced_suicide_takes_the_chain_off),
        cmocka_unit_test(handicap_stones_stand_on_the_star_points),
        cmocka_unit_test(impossible_rules_are_refused),
        cmocka_unit_test(names_and_symmetries_are_one_to_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
