/* Hints and judgements, with the real search. */
#include "coach/advice.h"
#include "engine/engine.h"
#include "judge/ending.h"
#include "support/drawn.h"
#include "support/network.h"
#include "support/test.h"

/* Black's corner lives only by B9. */
static const char PICTURE[] = "...XO.... XXXXO.O.. OOOOO.... XXXXOOO.. ...XXXO.. "
                              ".....XO.. ..X..XO.. .....XO.. .....XO..";

static Coach coach_in(void **state) {
    Search *search = engine_search(*state);
    return (Coach){search, evaluator_in(state), 32};
}

static void the_hint_saves_the_group_and_following_it_costs_nothing(void **state) {
    Coach coach = coach_in(state);
    Game game;
    game_from_picture(&game, PICTURE, BLACK);
    Hint hint = coach_hint(&coach, &game);
    assert_int_equal(hint.move, at(&game, "B9"));
    assert_int_equal(hint.reason.code, REASON_TWO_EYES);
    play_moves(&game, "B9");
    Judgement judgement = coach_judge(&coach, &game);
    assert_true(judgement.played == hint.move && judgement.loss == 0 && !judgement.costly);
}

static void a_costly_move_comes_with_its_punishment(void **state) {
    Coach coach = coach_in(state);
    Game game;
    game_from_picture(&game, PICTURE, BLACK);
    play_moves(&game, "B2");
    Judgement judgement = coach_judge(&coach, &game);
    assert_true(judgement.costly && judgement.loss > 10 && judgement.loss < 22);
    assert_int_equal(judgement.punishment[0], at(&game, "B9"));
    for (int i = 0; i < judgement.punishment_length; i++)
        assert_int_equal(game_play(&game, judgement.punishment[i]).legality, MOVE_LEGAL);
    assert_int_equal(judgement.fault.code, REASON_MISSED_LIFE);
    assert_int_equal(judgement.better.move, at(&game, "B9"));
    assert_marks_match(judgement.fault.marked, "...x..... xxxx..... ......... ......... ......... "
                                               "......... ......... ......... .........");
}

static void stones_left_in_atari_are_shown_captured(void **state) {
    Coach coach = coach_in(state);
    Game game;
    game_from_picture(&game,
                      "......... ....O.... ...OXO... ...OXO... ...OXO... "
                      "...OXO... ..X...X.. ..XXXXX.. .........",
                      BLACK);
    play_moves(&game, "A1");
    Judgement judgement = coach_judge(&coach, &game);
    assert_int_equal(judgement.fault.code, REASON_LEFT_IN_ATARI);
    assert_int_equal(judgement.punishment_length, 1);
    assert_int_equal(judgement.punishment[0], at(&game, "E3"));
}

/* The tree below an earlier position may have enough visits, yet no root that is ready. */
static void a_judgement_looks_at_its_position_even_in_a_reused_tree(void **state) {
    Coach coach = coach_in(state);
    Game game;
    game_from_picture(&game, PICTURE, WHITE);
    search_start_agreed(coach.search, &game, WHITE);
    search_probe(coach.search, coach.evaluator, at(&game, "J1"), 1);
    play_moves(&game, "J1 J2");
    coach.visits = 1;
    assert_true(coach_judge(&coach, &game).loss > 0);
}

/* Returns the hint, once it has been checked against the pass warning and the judgement. */
static Point check_hint(const Coach *coach, const Game *game) {
    Hint hint = coach_hint(coach, game);
    Ending ending;
    ending_read(coach->evaluator, game, game_to_move(game), &ending);
    assert_int_equal(hint.move == PASS, ending.pass_is_safe);
    if (hint.reason.code == REASON_GAINS)
        assert_in_range(hint.reason.count, 1, ending.cost);
    Game after = *game;
    assert_int_equal(game_play(&after, hint.move).legality, MOVE_LEGAL);
    assert_false(coach_judge(coach, &after).costly);
    return hint.move;
}

static void clearing_dead_stones_is_never_called_costly(void **state) {
    Coach coach = coach_in(state);
    Game game;
    Rules rules = rules_default(9, 3);
    game_init(&game, &rules);
    play_moves(&game, "F6 F4 G6 F7 E7 E8 E6 D7 D8 F8 C6 B7 G3 G4 F3 E4 D6 E3 H4 H5 H3 H6 G5 F2 H2 "
                      "B6 G1 E2 J1 G2 pass C5 pass H7 pass F1 pass D5 pass C8 pass J4 pass");
    check_hint(&coach, &game);
    play_moves(&game, "E5");
    assert_false(coach_judge(&coach, &game).costly);
}

static void hints_hold_up_over_whole_games(void **state) {
    Coach coach = coach_in(state);
    coach.visits = 8;
    Player *opponent = player_new(coach.search, 1);
    for (int handicap = 0; handicap <= 3; handicap += 3) {
        Game game;
        Rules rules = rules_default(7, handicap);
        rules.counting = handicap > 0 ? COUNTING_AREA : COUNTING_ENCLOSED;
        game_init(&game, &rules);
        while (game_phase(&game) == PHASE_PLAYING) {
            if (game_to_move(&game) == BLACK)
                game_play(&game, check_hint(&coach, &game));
            else
                game_play(&game, player_move(opponent, coach.evaluator, &game, WHITE,
                                             (Strength){RUNG_EASY})
                                     .point);
            assert_true(game.move_count < 120);
        }
        assert_int_equal(game_outcome(&game).winner, BLACK);
    }
    player_free(opponent);
}

static void a_blunder_costs_the_same_whoever_leads(void **state) {
    Coach coach = coach_in(state);
    for (int komi = -40; komi <= 40; komi += 40) {
        Game game;
        game_from_picture(&game, PICTURE, BLACK);
        game.rules.komi_halves = 2 * komi + 1;
        play_moves(&game, "B2");
        assert_in_range((int)coach_judge(&coach, &game).loss, 11, 21);
    }
}

static void a_moderate_loss_is_named_and_shown_on_the_board(void **state) {
    Coach coach = coach_in(state);
    Game game;
    Rules rules = rules_default(9, 0);
    game_init(&game, &rules);
    play_moves(&game, "E5 C4 J9");
    Judgement judgement = coach_judge(&coach, &game);
    assert_int_equal(judgement.fault.code, REASON_TOO_LOW);
    assert_true(judgement.costly && judgement.loss < 18 && judgement.punishment_length > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hint_saves_the_group_and_following_it_costs_nothing),
        cmocka_unit_test(a_costly_move_comes_with_its_punishment),
        cmocka_unit_test(stones_left_in_atari_are_shown_captured),
        cmocka_unit_test(a_judgement_looks_at_its_position_even_in_a_reused_tree),
        cmocka_unit_test(clearing_dead_stones_is_never_called_costly),
        cmocka_unit_test(hints_hold_up_over_whole_games),
        cmocka_unit_test(a_blunder_costs_the_same_whoever_leads),
        cmocka_unit_test(a_moderate_loss_is_named_and_shown_on_the_board),
    };
    return cmocka_run_group_tests(tests, network_set_up, network_tear_down);
}
