/* The tree search: its bookkeeping, and the rules inside the tree. */
#include "support/thinking.h"

static Candidate candidates[MAX_POINTS + 1];

static int run_from_scratch(int visits) {
    search_clear(search);
    search_start(search, &game, game_to_move(&game));
    search_run(search, evaluator, visits, NULL);
    return search_candidates(search, candidates, MAX_POINTS + 1);
}

static void assert_lines_are_legal(int count) {
    static Game line;
    for (int i = 0; i < count; i++) {
        line = game;
        for (int step = 0; step < candidates[i].line_length; step++)
            assert_int_equal(game_play(&line, candidates[i].line[step]).legality, MOVE_LEGAL);
    }
}

static void visits_and_priors_add_up(void **state) {
    (void)state;
    start_empty(9);
    play_moves(&game, "E5 C4");
    int count = run_from_scratch(60), visits = 1;
    float prior = 0;
    for (int i = 0; i < count; i++)
        visits += candidates[i].visits, prior += candidates[i].prior;
    assert_int_equal(count, 80);
    assert_int_equal(visits, 60);
    assert_int_equal(search_visits(search), 60);
    assert_float_equal(prior, 1, 1e-3);
}

static void mirrored_moves_are_searched_once(void **state) {
    (void)state;
    start_empty(9);
    assert_int_equal(run_from_scratch(1), 15 + 1);
    play_moves(&game, "E4");
    assert_int_equal(run_from_scratch(1), 44 + 1);
}

static void the_tree_is_kept_only_along_the_game(void **state) {
    (void)state;
    start_empty(7);
    play_moves(&game, "D4 C3");
    run_from_scratch(80);
    game_play(&game, candidates[0].point);
    search_start(search, &game, WHITE);
    assert_int_equal(search_visits(search), candidates[0].visits);

    search_start(search, &game, BLACK);
    assert_int_equal(search_visits(search), 0);
    run_from_scratch(5);
    game.rules.komi_halves++;
    search_start(search, &game, WHITE);
    assert_int_equal(search_visits(search), 0);
    run_from_scratch(5);
    game_undo(&game);
    search_start(search, &game, BLACK);
    assert_int_equal(search_visits(search), 0);
}

/* On 2x2 and 3x3 nearly every line runs into superko. */
static void superko_holds_inside_the_tree(void **state) {
    (void)state;
    for (int size = 2; size <= 3; size++) {
        start_empty(size);
        while (game_phase(&game) == PHASE_PLAYING && game.move_count < 14) {
            int count = run_from_scratch(80);
            assert_lines_are_legal(count);
            game_play(&game, candidates[candidates[0].point == PASS && count > 1].point);
        }
    }
}

static void a_second_pass_is_counted_exactly(void **state) {
    (void)state;
    game_from_picture(&game,
                      ". X X O ."
                      ". X X O ."
                      "O X X O ."
                      ". X X O ."
                      ". X X O .",
                      WHITE);
    play_moves(&game, "pass");
    run_from_scratch(1);
    Estimate passing = search_probe(search, evaluator, PASS, 3).estimate;
    assert_float_equal(passing.lead, -6.5, 1e-4);
    assert_float_equal(passing.win, 0, 1e-4);
}

static void a_probe_changes_neither_the_choice_nor_the_estimate(void **state) {
    (void)state;
    start_empty(7);
    play_moves(&game, "D4 C3");
    run_from_scratch(20);
    Estimate before = search_estimate(search);
    Point best = candidates[0].point;
    Candidate corner = search_probe(search, evaluator, at(&game, "A7"), 40);
    assert_int_equal(corner.visits, 40);
    assert_true(corner.estimate.lead < before.lead - 2);
    search_candidates(search, candidates, 1);
    assert_int_equal(candidates[0].point, best);
    assert_float_equal(search_estimate(search).lead, before.lead, 1e-6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(visits_and_priors_add_up),
        cmocka_unit_test(mirrored_moves_are_searched_once),
        cmocka_unit_test(the_tree_is_kept_only_along_the_game),
        cmocka_unit_test(superko_holds_inside_the_tree),
        cmocka_unit_test(a_second_pass_is_counted_exactly),
        cmocka_unit_test(a_probe_changes_neither_the_choice_nor_the_estimate),
    };
    return cmocka_run_group_tests(tests, fixture_open, fixture_close);
}
