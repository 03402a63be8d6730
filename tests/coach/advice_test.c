/* Hints and judgements, with the real search. */
#include <string.h>

#include "coach/advice.h"
#include "engine/engine.h"
#include "support/drawn.h"
#include "support/network.h"
#include "support/test.h"

/* Black's corner lives only by B9. */
static const char PICTURE[] = "...XO.... XXXXO.O.. OOOOO.... XXXXOOO.. ...XXXO.. "
                              ".....XO.. ..X..XO.. .....XO.. .....XO..";

static Coach coach_in(void **state) {
    Search *search = engine_search(*state);
    return (Coach){search, player_new(search, 1), evaluator_in(state), 32};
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

    Buffer text = {0};
    write_judgement(&(JsonWriter){&text}, NULL, 9, &judgement);
    assert_string_equal(buffer_text(&text), "{\"played\":1,\"loss\":0,\"costly\":false}");
    buffer_free(&text);
    player_free(coach.player);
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

    Buffer text = {0};
    write_judgement(&(JsonWriter){&text}, NULL, 9, &judgement);
    assert_non_null(strstr(buffer_text(&text), "\"fault\":{\"code\":\"allows_kill\""));
    assert_non_null(strstr(buffer_text(&text), "\"better\":{\"move\":1,\"reason\":{\"code\""));
    assert_non_null(strstr(buffer_text(&text), "\"marked\":[3,9,10,11,12]"));
    buffer_free(&text);
    player_free(coach.player);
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
    player_free(coach.player);
}

/* The tree below an earlier position may have enough visits, yet no root that is ready. */
static void a_judgement_looks_at_its_position_even_in_a_reused_tree(void **state) {
    Coach coach = coach_in(state);
    Game game;
    game_from_picture(&game, PICTURE, WHITE);
    search_start(coach.search, &game, WHITE);
    search_probe(coach.search, coach.evaluator, at(&game, "J1"), 1);
    play_moves(&game, "J1 J2");
    coach.visits = 1;
    assert_true(coach_judge(&coach, &game).loss > 0);
    player_free(coach.player);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hint_saves_the_group_and_following_it_costs_nothing),
        cmocka_unit_test(a_costly_move_comes_with_its_punishment),
        cmocka_unit_test(stones_left_in_atari_are_shown_captured),
        cmocka_unit_test(a_judgement_looks_at_its_position_even_in_a_reused_tree),
    };
    return cmocka_run_group_tests(tests, network_set_up, network_tear_down);
}
