/* A Game that is written as SGF comes back the same. */
#include "base/random.h"
#include "opened.h"
#include "sgf/record.h"
#include "support/drawn.h"
#include "support/test.h"

static void a_game_is_written_with_names_rules_and_result(void **state) {
    (void)state;
    static Game game;
    Rules rules = rules_default(9, 2);
    game_init(&game, &rules);
    play_moves(&game, "E5 pass");
    game_forfeit(&game, WHITE, END_RESIGNATION);
    SgfRecord record = {0};
    sgf_add_played_game(&record, &game, (SgfHeading){"a]b", "Ağ", "2031-04-09"});
    assert_written_as(&record, "(;GM[1]FF[4]CA[UTF-8]SZ[9]AP[Nefes:" NEFES_VERSION "]KM[0.5]"
                               "RU[Chinese]HA[2]PB[a\\]b]PW[Ağ]DT[2031-04-09]RE[B+R]AB[gc][cg]PL[W]"
                               ";W[ee];B[])");
    sgf_free(&record);
}

static void play_at_random(Game *game, Random *random) {
    int points = board_points(&game->board);
    while (game_phase(game) != PHASE_OVER) {
        if (game_phase(game) == PHASE_PLAYING) {
            game_play(game, random_below(random, 8) ? random_below(random, points) : PASS);
        } else if (random_below(random, 2)) {
            (random_below(random, 2) ? game_resume : game_resume_unrestored)(game);
        } else {
            game_toggle_dead(game, random_below(random, points));
            game_toggle_dead(game, random_below(random, points));
            game_accept_dead(game, BLACK);
            game_accept_dead(game, WHITE);
        }
        if (random_below(random, 300) == 0)
            game_forfeit(game, game_to_move(game), END_RESIGNATION + random_below(random, 2));
    }
}

static void random_games_come_back_the_same(void **state) {
    (void)state;
    static Game game;
    Random random = {5};
    for (int round = 0; round < 300; round++) {
        int size = MIN_SIZE + random_below(&random, MAX_SIZE - MIN_SIZE + 1);
        Rules rules = rules_default(size, round % 3 == 0 ? handicap_limit(size) : 0);
        rules.komi_halves = 25 * (random_below(&random, 57) - 28);
        rules.counting = random_below(&random, 2);
        rules.agree_dead = random_below(&random, 2);
        rules.first_capture = round % 7 == 0;
        game_init(&game, &rules);
        play_at_random(&game, &random);
        if (game_restores_territory(&game) && round % 2)
            game.rules.agree_dead = false; /* as a front end without marking leaves it */

        Buffer text = {0};
        assert_true(sgf_write_played_game(&game, (SgfHeading){0}, &text));
        Opened *opened = open_text(text.bytes);
        const Game *read = &opened->end.game;
        assert_problems_read(&opened->problems, "");
        assert_int_equal(read->move_count, game.move_count);
        assert_memory_equal(read->hashes, game.hashes, (game.move_count + 1) * sizeof(uint64_t));
        assert_int_equal(read->rules.komi_halves, rules.komi_halves);
        Outcome played = game_outcome(&game), restored = game_outcome(read);
        assert_memory_equal(&played, &restored, sizeof played);
        buffer_free(&text);
    }
}

static void a_disputed_game_is_counted_by_the_rule_that_it_was_played_under(void **state) {
    (void)state;
#define DISPUTED(options)                                                                          \
    "(;SZ[9]KM[5.5]RU[Enclosed]XO[agree-dead]" options "AB[ea:ei]AW[fa:fi][be];B[];W[]"            \
    ";B[ae];W[];B[ce];W[];B[bd];W[];B[bf];W[];B[])"
    assert_int_equal(game_outcome(&open_text(DISPUTED(""))->end.game).margin_halves, -1);
    assert_int_equal(
        game_outcome(&open_text(DISPUTED("[restore-territory]"))->end.game).margin_halves, 7);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_is_written_with_names_rules_and_result),
        cmocka_unit_test(random_games_come_back_the_same),
        cmocka_unit_test(a_disputed_game_is_counted_by_the_rule_that_it_was_played_under),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
