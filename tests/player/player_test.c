/* The computer's play before the ending. */
#include <string.h>

#include "base/text.h"
#include "support/thinking.h"

static const Strength HARD = {RUNG_HARD, 200};

static void exactly_the_visits_asked_for_are_run(void **state) {
    (void)state;
    start_empty(9);
    search_clear(search);
    choice((Strength){RUNG_HARD, 37});
    assert_int_equal(search_visits(search), 37);
}

static void a_lower_rung_does_not_profit_from_earlier_thought(void **state) {
    (void)state;
    start_empty(9);
    choice((Strength){RUNG_HARD, 20});
    choice((Strength){RUNG_EASY});
    assert_int_equal(search_visits(search), 1);
}

static void a_settled_choice_ends_the_thinking(void **state) {
    (void)state;
    start_empty(9);
    search_clear(search);
    player_start(player, &game, BLACK, (Strength){RUNG_HARD, .timed = true});
    assert_int_equal(player_visits_wanted(player, 0), 1);
    search_run(search, evaluator, 30, NULL);
    assert_int_equal(player_visits_wanted(player, 1000), 1000);
    assert_int_equal(player_visits_wanted(player, 2), 0);
}

/* White's chain from E5 is chased towards R17, on a board too large for the network to see across.
 */
static void start_ladder(const char *far_stones) {
    start_empty(19);
    play_moves(&game, far_stones);
    play_moves(&game, "E6 C4 D5 D4 E4 E3 pass E5 F4 F5 G5 F6 F7 G6 H6");
}

static void ladders_are_read_to_the_end(void **state) {
    (void)state;
    Strength quick = {RUNG_HARD, 12};
    start_ladder("R17 D16");
    assert_string_not_equal(choice(quick), "G7");
    play_moves(&game, "G7");
    assert_string_equal(choice(quick), "G8");

    start_ladder("D16 R17");
    assert_string_equal(choice(quick), "G7");
    play_moves(&game, "G7");
    assert_string_not_equal(choice(quick), "G8");
}

static void hard_takes_the_biggest_point_whatever_the_score(void **state) {
    (void)state;
    for (int komi = -40; komi <= 40; komi += 80) {
        game_from_picture(&game,
                          ". . . O X . . . ."
                          "O O O O X . X . ."
                          "X X X X X . . . ."
                          ". . . . X X X X X"
                          ". X . X O O O O O"
                          ". . . X O . . . ."
                          ". X . X O . O . ."
                          ". . . X O . . O ."
                          ". . . . . . . . .",
                          BLACK);
        game.rules.komi_halves = 2 * komi + 1;
        assert_string_equal(choice(HARD), "B9");
    }
}

static void capture_go_is_won_at_the_first_chance(void **state) {
    (void)state;
    start_empty(9);
    game.rules.first_capture = true;
    play_moves(&game, "A2 A1 J9 E5");
    assert_string_equal(choice((Strength){RUNG_HARD, 30}), "B1");
    game_rewind(&game, 3);
    assert_string_equal(choice((Strength){RUNG_HARD, 100}), "B1");
}

static void easy_varies_its_games_and_plays_no_nonsense(void **state) {
    (void)state;
    uint64_t previous = 0;
    for (int round = 0; round < 6; round++) {
        start_empty(9);
        while (game.move_count < 8) {
            Point point = at(&game, choice((Strength){RUNG_EASY}));
            assert_true(point >= 0 && point_line(9, point) > 1);
            assert_true(board_liberties_after(&game.board, game_to_move(&game), point) > 1);
            game_play(&game, point);
        }
        assert_true(game.board.hash != previous);
        previous = game.board.hash;
    }
}

static void whole_games_are_legal_and_end(void **state) {
    (void)state;
    for (int size = MIN_SIZE; size <= 7; size++) {
        start_empty(size);
        while (game_phase(&game) == PHASE_PLAYING) {
            play_moves(&game, choice((Strength){game.move_count % 2 ? RUNG_EASY : RUNG_MEDIUM}));
            assert_true(game.move_count < 30 + 3 * size * size);
        }
    }
}

static void only_a_lost_game_is_hopeless(void **state) {
    (void)state;
    start_empty(7);
    game.rules.komi_halves = 81;
    play_moves(&game, "D1 E1 D2 E2 D3 E3 D4 E4 D5 E5 D6 E6 D7 E7 B2 G2 B4 G4 B6 G6");
    Strength quick = {RUNG_HARD, 8};
    assert_true(player_move(player, evaluator, &game, BLACK, quick).hopeless);
    assert_false(player_move(player, evaluator, &game, WHITE, quick).hopeless);
}

static void a_patient_hard_outworks_the_rung_below_on_any_device(void **state) {
    (void)state;
    start_empty(9);
    search_clear(search);
    player_start(player, &game, BLACK, (Strength){RUNG_HARD, .timed = true, .patient = true});
    search_run(search, evaluator, 30, NULL);
    assert_int_equal(player_visits_wanted(player, 0), 640 - 30);
}

static void it_plays_on_however_far_behind(void **state) {
    (void)state;
    const struct {
        int size, handicap, komi_halves, rung;
    } games[] = {{9, 9, 1, RUNG_LOWEST}, {9, 5, 1, RUNG_MEDIUM}, {9, 4, 1, 9},
                 {7, 4, 1, RUNG_EASY},   {7, 0, -81, 9},         {9, 0, -161, RUNG_EASY}};
    for (int i = 0; i < COUNT_OF(games); i++) {
        Rules rules = rules_default(games[i].size, games[i].handicap);
        rules.komi_halves = games[i].komi_halves;
        game_init(&game, &rules);
        while (game.move_count < 2 * rules.size) {
            bool is_behind = game_to_move(&game) == WHITE;
            const char *move = choice((Strength){is_behind ? games[i].rung : RUNG_EASY});
            assert_string_not_equal(move, "pass");
            play_moves(&game, move);
        }
    }
}

static void copying_is_broken_by_a_capture_at_the_centre(void **state) {
    (void)state;
    for (int round = 0; round < 3; round++) {
        start_empty(9);
        play_moves(&game, "E5");
        for (bool copied = true; copied;) {
            play_moves(&game, choice((Strength){RUNG_MEDIUM}));
            Point copy = (Point)(80 - game_recent_point(&game, 0));
            copied = game.captures[WHITE] == game.captures[BLACK] &&
                     game_play(&game, copy).legality == MOVE_LEGAL;
            assert_true(game.move_count < 40);
        }
        assert_true(game.board.stone[at(&game, "E5")] != BLACK);
    }
}

static void start_capture_go(const char *moves) {
    start_empty(9);
    game.rules.first_capture = true;
    game.rules.komi_halves = 0;
    play_moves(&game, moves);
}

static void at_capture_go_it_forces_a_capture_and_allows_none(void **state) {
    (void)state;
    start_capture_go("D5 E5 E6 F6 F7 B2 G6 B8");
    assert_string_equal(choice((Strength){RUNG_MEDIUM}), "F5"); /* a double atari */
    game_rewind(&game, 7);
    play_moves(&game, choice((Strength){9}));
    assert_true(game.board.stone[at(&game, "F5")] == WHITE ||
                chain_liberties(&game.board, at(&game, "F6")) > 2);
}

static void at_capture_go_the_higher_rung_captures_first(void **state) {
    (void)state;
    for (int round = 0; round < 4; round++) {
        start_capture_go("");
        Colour stronger = round % 2 ? BLACK : WHITE;
        while (game_phase(&game) == PHASE_PLAYING)
            play_moves(&game, choice((Strength){game_to_move(&game) == stronger ? 9 : 1}));
        assert_int_equal(game_outcome(&game).reason, END_CAPTURE);
        assert_int_equal(game_outcome(&game).winner, stronger);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(exactly_the_visits_asked_for_are_run),
        cmocka_unit_test(a_lower_rung_does_not_profit_from_earlier_thought),
        cmocka_unit_test(a_settled_choice_ends_the_thinking),
        cmocka_unit_test(ladders_are_read_to_the_end),
        cmocka_unit_test(hard_takes_the_biggest_point_whatever_the_score),
        cmocka_unit_test(capture_go_is_won_at_the_first_chance),
        cmocka_unit_test(easy_varies_its_games_and_plays_no_nonsense),
        cmocka_unit_test(whole_games_are_legal_and_end),
        cmocka_unit_test(only_a_lost_game_is_hopeless),
        cmocka_unit_test(a_patient_hard_outworks_the_rung_below_on_any_device),
        cmocka_unit_test(it_plays_on_however_far_behind),
        cmocka_unit_test(copying_is_broken_by_a_capture_at_the_centre),
        cmocka_unit_test(at_capture_go_it_forces_a_capture_and_allows_none),
        cmocka_unit_test(at_capture_go_the_higher_rung_captures_first),
    };
    return cmocka_run_group_tests(tests, fixture_open, fixture_close);
}
