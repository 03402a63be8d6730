/* The self-play search, with networks simple enough that the right answer is known. */
#include <math.h>

#include "selfplay/halving.h"
#include "support/drawn.h"
#include "support/test.h"

typedef void Network(const NetInput *input, float *result);

static void knows_nothing(const NetInput *input, float *result) {
    for (int i = 0; i < input->size * input->size + 1 + RESULT_EXTRAS; i++)
        result[i] = 0;
}

/* Believes that stones on the board are all that matters. */
static void counts_stones(const NetInput *input, float *result) {
    knows_nothing(input, result);
    int points = input->size * input->size, lead = 0;
    for (int point = 0; point < points; point++)
        lead +=
            (input->planes[point] >> PLANE_OWN & 1) - (input->planes[point] >> PLANE_OPPONENT & 1);
    result[points + 1 + RESULT_WIN_LOGIT] = lead / 3.0f;
    result[points + 1 + RESULT_LEAD] = lead;
}

typedef struct {
    Point move;
    Value value;
    int visits;
    float policy[MAX_CHOICES];
} Finding;

static Finding search(const Game *game, Network *network, int simulations, uint64_t seed) {
    Tree tree;
    assert_true(tree_init(&tree, game, game->rules.size));
    NetInput input;
    float result[MAX_CHOICES + RESULT_EXTRAS];
    tree_ask_root(&tree, &input);
    network(&input, result);
    tree_tell(&tree, result);
    Halving halving;
    halving_start(&halving, &tree, simulations, &(Random){seed});
    for (int choice; (choice = halving_next(&halving, &tree)) != NO_CHOICE;) {
        if (tree_ask_below(&tree, choice, &input)) {
            network(&input, result);
            tree_tell(&tree, result);
        }
    }
    Finding finding = {.move = tree_point(&tree, halving.contenders[0].choice),
                       .visits = tree.nodes[ROOT].visits - 1};
    finding.value = halving_conclude(&halving, &tree, finding.policy);
    tree_free(&tree);
    return finding;
}

static void the_policy_learns_the_capture(void **state) {
    (void)state;
    Game game;
    game_from_picture(&game,
                      ". X O O O"
                      "X X O O O"
                      ". X O O ."
                      "X X X X X"
                      ". . . . .",
                      BLACK);
    for (uint64_t seed = 0; seed < 10; seed++) {
        Finding finding = search(&game, counts_stones, 96, seed);
        assert_true(finding.policy[at(&game, "E3")] > 0.9f);
        assert_true(finding.value.win > 0.9f);
        assert_true(finding.policy[at(&game, "A5")] == 0); /* an eye */
        assert_true(finding.policy[at(&game, "B5")] == 0); /* a stone */
    }
}

/* Three columns against two. Black's last move was a pass, late enough for White to pass too. */
static void pass_into_a_count(Game *game, int komi_halves) {
    game_from_picture(game, "..... ..... ..... ..... .....", BLACK);
    game->rules.komi_halves = komi_halves;
    play_moves(game, "C1 D1 C2 D2 C3 D3 C4 D4 C5 D5 pass");
}

static void a_pass_that_wins_is_played_and_one_that_loses_is_not(void **state) {
    (void)state;
    Game game;
    for (uint64_t seed = 0; seed < 10; seed++) {
        pass_into_a_count(&game, 11);
        Finding finding = search(&game, knows_nothing, 128, seed);
        assert_int_equal(finding.move, PASS);
        assert_float_equal(finding.value.win, 1, 0.01);
        assert_float_equal(finding.value.lead, 0.5, 0.05);

        pass_into_a_count(&game, 9);
        finding = search(&game, knows_nothing, 128, seed);
        assert_int_not_equal(finding.move, PASS);
        assert_true(finding.policy[25] < 0.01f);
    }
}

static void the_budget_is_kept_and_nobody_passes_early(void **state) {
    (void)state;
    Game game;
    Rules rules = rules_default(9, 0);
    game_init(&game, &rules);
    for (int simulations = 8; simulations <= MAX_SIMULATIONS; simulations++) {
        Finding finding = search(&game, counts_stones, simulations, simulations);
        assert_in_range(finding.visits, simulations - 1, simulations);
        assert_true(finding.policy[81] == 0);
    }
}

static void likes_the_first_point(const NetInput *input, float *result) {
    knows_nothing(input, result);
    result[0] = 3;
}

static void only_small_boards_soften_the_policy(void **state) {
    (void)state;
    for (int size = 5; size <= MAX_SIZE; size += 2) {
        Game game;
        Rules rules = rules_default(size, 0);
        game_init(&game, &rules);
        Finding finding = search(&game, likes_the_first_point, 16, 1);
        assert_float_equal(logf(finding.policy[0] / finding.policy[1]), size > 9 ? 3 : 3 / 1.15,
                           1e-3);
    }
}

/* Random games on 3x3 are full of kos and longer repetitions. */
static void the_root_is_seen_as_the_engine_sees_it(void **state) {
    (void)state;
    Random random = {1};
    Rules rules = rules_default(3, 0);
    Game game;
    Tree tree;
    assert_true(tree_init(&tree, &game, rules.size));
    int forbidden = 0;
    for (int round = 0; round < 2000; round++) {
        if (round == 0 || game_phase(&game) == PHASE_OVER)
            game_init(&game, &rules);
        NetInput asked;
        tree_ask_root(&tree, &asked);
        assert_true(asked.komi == (game_to_move(&game) == WHITE ? 5.5f : -5.5f));
        for (int point = 0; point < 9; point++) {
            bool repeats = game_check(&game, game_to_move(&game), point).legality == MOVE_REPEATS;
            assert_int_equal(asked.planes[point] >> PLANE_FORBIDDEN & 1, repeats);
            forbidden += repeats;
            if (is_open(tree.logits[point]))
                assert_int_equal(game_check(&game, game_to_move(&game), point).legality,
                                 MOVE_LEGAL);
        }
        game_play(&game, random_below(&random, 10) + PASS);
    }
    assert_true(forbidden > 10);
    tree_free(&tree);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_policy_learns_the_capture),
        cmocka_unit_test(a_pass_that_wins_is_played_and_one_that_loses_is_not),
        cmocka_unit_test(the_budget_is_kept_and_nobody_passes_early),
        cmocka_unit_test(only_small_boards_soften_the_policy),
        cmocka_unit_test(the_root_is_seen_as_the_engine_sees_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
