/* What a pass would leave undone, and the computer's manners at the end, on every level. */
#include <string.h>

#include "base/text.h"
#include "judge/ending.h"
#include "support/thinking.h"

static const Strength LEVELS[] = {{RUNG_LOWEST}, {RUNG_EASY}, {RUNG_MEDIUM}, {RUNG_HARD, 40}};

static const char FINISHED[] = ". . X . X O . O ."
                               ". . . . X O . . ."
                               ". X . . X O . O ."
                               ". . . X X O O . ."
                               "X X X . X O . O O"
                               ". . . X X O O . ."
                               ". X . . X O . O ."
                               ". . . . X O . . ."
                               ". . X . X O . O .";

/* Puts a stone, or EMPTY, on the starting position. */
static void set(const char *name, Colour colour) {
    Board board = game.board;
    board.stone[at(&game, name)] = colour;
    board_arrange(&board, board.size, board.stone);
    game_init_from(&game, &game.rules, &board, game.first_to_move);
}

static Ending read_for(Colour passer) {
    Ending ending;
    ending_read(evaluator, &game, passer, &ending);
    return ending;
}

/* The opponent only passes. Returns how many stones the computer played before it passed too. */
static int play_out(Strength strength) {
    Colour computer = game_to_move(&game);
    int stones = 0;
    while (game_phase(&game) == PHASE_PLAYING) {
        const char *move = game_to_move(&game) == computer ? choice(strength) : "pass";
        stones += strcmp(move, "pass") != 0;
        play_moves(&game, move);
        assert_true(game.move_count < 60);
    }
    return stones;
}

static void a_finished_game_is_settled(void **state) {
    (void)state;
    game_from_picture(&game, FINISHED, BLACK);
    Ending ending = read_for(BLACK);
    assert_true(ending.settled && ending.pass_is_safe);
    assert_int_equal(ending.cost, 0);
    assert_int_equal(ending.winner_now, BLACK);
    start_empty(9);
    assert_false(read_for(BLACK).settled);
}

static void an_uncaptured_stone_has_a_price_for_its_captor_alone(void **state) {
    (void)state;
    game_from_picture(&game, FINISHED, BLACK);
    set("C7", WHITE);
    Ending ending = read_for(BLACK);
    assert_true(ending.settled);
    assert_false(ending.pass_is_safe);
    assert_int_equal(ending.dead_count[WHITE], 1);
    assert_int_equal(ending.cost, 13 + 1); /* the space around it, and the stone itself */
    assert_int_equal(ending.winner_now, WHITE);
    assert_int_equal(ending.winner_if_finished, BLACK);
    assert_true(read_for(WHITE).pass_is_safe);
    game.rules.agree_dead = true;
    assert_true(read_for(BLACK).pass_is_safe);
}

static void an_open_border_is_shown_where_it_leaks(void **state) {
    (void)state;
    game_from_picture(&game, FINISHED, BLACK);
    set("E9", EMPTY);
    Ending ending = read_for(BLACK);
    assert_false(ending.settled || ending.pass_is_safe);
    assert_true(ending.open[at(&game, "E9")]);
    assert_false(ending.open[at(&game, "A7")]);
    assert_in_range(ending.cost, 12, 15);
}

static void winner_and_loser_both_pass_when_nothing_is_left(void **state) {
    (void)state;
    for (int i = 0; i < COUNT_OF(LEVELS); i++)
        for (Colour colour = BLACK; colour <= WHITE; colour++) {
            game_from_picture(&game, FINISHED, colour);
            assert_string_equal(choice(LEVELS[i]), "pass");
        }
}

static void dead_stones_are_captured_with_the_fewest_moves(void **state) {
    (void)state;
    for (int i = 0; i < COUNT_OF(LEVELS); i++)
        for (Counting counting = COUNTING_AREA; counting <= COUNTING_ENCLOSED; counting++) {
            game_from_picture(&game, FINISHED, BLACK);
            game.rules.counting = counting;
            game.rules.komi_halves = -100; /* it would win without capturing */
            set("C7", WHITE);
            set("A1", WHITE);
            assert_int_equal(play_out(LEVELS[i]), 3 + 2);
            assert_int_equal(game.captures[BLACK], 2);
        }
}

static void the_border_is_closed_before_passing(void **state) {
    (void)state;
    for (int i = 0; i < COUNT_OF(LEVELS); i++) {
        game_from_picture(&game, FINISHED, BLACK);
        set("E9", EMPTY);
        play_out(LEVELS[i]);
        assert_true(game_outcome(&game).margin_halves >= 7);
    }
}

static void two_eyes_are_never_filled(void **state) {
    (void)state;
    for (int i = 0; i < COUNT_OF(LEVELS); i++) {
        game_from_picture(&game,
                          ". X . . X O ."
                          "X X X X X O ."
                          "O O O O O O ."
                          ". . . O . . ."
                          ". O . O . O ."
                          ". . . O . . ."
                          ". O . O . O .",
                          BLACK);
        assert_int_equal(play_out(LEVELS[i]), 0);
    }
}

static void a_seki_is_left_alone(void **state) {
    (void)state;
    for (int i = 0; i < COUNT_OF(LEVELS); i++)
        for (Colour colour = BLACK; colour <= WHITE; colour++) {
            game_from_picture(&game,
                              ". X X X . O X . ."
                              "O O O O O O X . X"
                              "X X X X X X X X ."
                              ". . X . . X . . X"
                              "X X X X X X X X X"
                              "O O O O O O O O O"
                              ". . O . . O . . O"
                              "O . . O . . O . ."
                              ". O . . O . . O .",
                              colour);
            assert_int_equal(play_out(LEVELS[i]), 0);
        }
}

/* In each of these the network's ownership calls the game finished. */
static void a_kill_that_one_look_misses_is_found(void **state) {
    (void)state;
    game_from_picture(&game,
                      ". X . X X X . . ."
                      "X X . X O X O O X"
                      "O X X O O X X . X"
                      "O O X O X X X X O"
                      "O . O O O X X O O"
                      "O O O . O O O O O"
                      "O O O O O X X O X"
                      "X X X X X . X X X"
                      ". . X . . . X . .",
                      WHITE);
    Ending ending = read_for(WHITE);
    assert_false(ending.settled || ending.pass_is_safe);
    assert_int_equal(ending.move, at(&game, "H7"));
    assert_in_range(ending.cost, 7, 14);
    for (int i = 0; i < COUNT_OF(LEVELS); i++)
        assert_string_equal(choice(LEVELS[i]), "H7");
}

static const char WEAK_CORNER[] = ". . . X O . . . ."
                                  ". X . X O . O . ."
                                  ". . X X O O . O ."
                                  "X X X O O . O . ."
                                  "O O O O O O . O ."
                                  "O O O O O O O . ."
                                  "X X X X X O . O ."
                                  ". . . X X O O . ."
                                  ". . . . X X O . .";

static void a_vital_point_in_a_corner_is_found_for_both_sides(void **state) {
    (void)state;
    for (Colour colour = BLACK; colour <= WHITE; colour++) {
        game_from_picture(&game, WEAK_CORNER, colour);
        Ending ending = read_for(colour);
        assert_false(ending.settled || ending.pass_is_safe);
        assert_true(ending.move >= at(&game, "A2") && ending.move % 9 < 4);
        assert_true(ending.cost >= 3);
    }
    game_from_picture(&game, WEAK_CORNER, BLACK);
    game_play(&game, read_for(BLACK).move);
    assert_true(read_for(WHITE).settled);
}

static void a_threat_is_no_matter_once_the_opponent_has_passed(void **state) {
    (void)state;
    game_from_picture(&game, WEAK_CORNER, WHITE);
    play_moves(&game, "pass");
    Ending ending = read_for(BLACK);
    assert_true(ending.pass_is_safe && !ending.settled);
}

static void no_handicap_settles_a_game(void **state) {
    (void)state;
    for (int size = 7; size <= 9; size += 2) {
        Rules rules = rules_default(size, handicap_limit(size));
        game_init(&game, &rules);
        assert_false(read_for(WHITE).pass_is_safe);
        assert_false(read_for(BLACK).settled);
    }
}

static void a_pass_in_the_opening_costs_a_whole_move(void **state) {
    (void)state;
    start_empty(9);
    assert_in_range(read_for(BLACK).cost, 7, 16);
    play_moves(&game, "E5 C4 G4 E3");
    assert_in_range(read_for(BLACK).cost, 7, 16);
}

static void dame_are_worth_nothing_where_stones_do_not_count(void **state) {
    (void)state;
    game_from_picture(&game, FINISHED, BLACK);
    set("E5", EMPTY);
    set("D5", BLACK);
    assert_false(read_for(BLACK).pass_is_safe);
    game.rules.counting = COUNTING_ENCLOSED;
    assert_true(read_for(BLACK).pass_is_safe);
    assert_string_equal(choice(FINISHING_STRENGTH), "pass");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_finished_game_is_settled),
        cmocka_unit_test(an_uncaptured_stone_has_a_price_for_its_captor_alone),
        cmocka_unit_test(an_open_border_is_shown_where_it_leaks),
        cmocka_unit_test(winner_and_loser_both_pass_when_nothing_is_left),
        cmocka_unit_test(dead_stones_are_captured_with_the_fewest_moves),
        cmocka_unit_test(the_border_is_closed_before_passing),
        cmocka_unit_test(two_eyes_are_never_filled),
        cmocka_unit_test(a_seki_is_left_alone),
        cmocka_unit_test(a_kill_that_one_look_misses_is_found),
        cmocka_unit_test(a_vital_point_in_a_corner_is_found_for_both_sides),
        cmocka_unit_test(a_threat_is_no_matter_once_the_opponent_has_passed),
        cmocka_unit_test(no_handicap_settles_a_game),
        cmocka_unit_test(a_pass_in_the_opening_costs_a_whole_move),
        cmocka_unit_test(dame_are_worth_nothing_where_stones_do_not_count),
    };
    return cmocka_run_group_tests(tests, fixture_open, fixture_close);
}
