/* How self-play games begin. */
#include "selfplay/opening.h"
#include "selfplay/seki.h"
#include "support/test.h"

static void every_start_is_a_legal_position_that_cannot_be_drawn(void **state) {
    (void)state;
    Random random = {1};
    for (int size = MIN_SIZE; size <= MAX_SIZE; size++) {
        int counts[OPENING_KINDS] = {0};
        for (int round = 0; round < 150; round++) {
            OpeningKind kind = opening_choose(size, &random);
            counts[kind]++;
            Game game;
            Opening opening = opening_start(kind, size, &random, &game);
            assert_in_range(opening.moves, 0, size * size);
            assert_true(game.rules.komi_halves % 2 != 0);
            for (int point = 0; point < size * size; point++)
                assert_true(game.board.stone[point] == EMPTY ||
                            chain_liberties(&game.board, point) > 0);
        }
        for (OpeningKind kind = 0; kind < OPENING_KINDS && size >= SEKI_SMALLEST_BOARD; kind++)
            assert_true(counts[kind] > 0);
    }
}

/* An empty region of a point or two that both colours touch. */
static bool is_shared_liberty(const Board *board, Point point) {
    bool seen[MAX_POINTS] = {0};
    Point region[MAX_POINTS];
    unsigned borders;
    return board->stone[point] == EMPTY &&
           flood_region(board->size, board->stone, point, seen, region, &borders) <= 2 &&
           borders == (1u << BLACK | 1u << WHITE);
}

static void whoever_fills_a_shared_liberty_of_a_seki_is_in_atari(void **state) {
    (void)state;
    Random random = {1};
    for (int round = 0; round < 40 * SEKI_SHAPES; round++) {
        int size = 9 + round % 11, shared = 0;
        uint8_t stones[MAX_POINTS] = {0};
        seki_draw(round % SEKI_SHAPES, size, &random, stones);
        Board board;
        board_arrange(&board, size, stones);
        for (int point = 0; point < size * size; point++) {
            assert_true(stones[point] == EMPTY || chain_liberties(&board, point) >= 2);
            if (!is_shared_liberty(&board, point))
                continue;
            shared++;
            assert_int_equal(board_liberties_after(&board, BLACK, point), 1);
            assert_int_equal(board_liberties_after(&board, WHITE, point), 1);
        }
        assert_in_range(shared, 1, 2);
    }
}

/* The mean distance from a stone in the centre to the answer, under a flat policy. */
static float answering_distance(OpeningKind kind) {
    enum { SIZE = 13, CENTRE = SIZE * SIZE / 2, DRAWS = 200 };
    Random random = {1};
    Game game;
    Opening opening = opening_start(kind, SIZE, &random, &game);
    game_play(&game, CENTRE);
    Tree tree;
    assert_true(tree_init(&tree, &game, SIZE));
    NetInput input;
    tree_ask_root(&tree, &input);
    tree_tell(&tree, (float[MAX_CHOICES + RESULT_EXTRAS]){0});
    float total = 0;
    for (int draw = 0; draw < DRAWS; draw++)
        total += point_distance(SIZE, CENTRE,
                                opening_move(tree.game, tree.logits, opening.sampling, &random));
    tree_free(&tree);
    return total / DRAWS;
}

static void beginners_answer_close_by(void **state) {
    (void)state;
    assert_true(answering_distance(OPENING_BEGINNER) < 3.5f);
    assert_true(answering_distance(OPENING_WILD) > 6);
}

static void an_even_komi_cancels_the_lead_of_either_side(void **state) {
    (void)state;
    Random random = {1};
    Rules rules = rules_default(9, 0);
    Game game;
    game_init(&game, &rules);
    opening_even_komi(&game, 20, &random);
    assert_float_equal(game.rules.komi_halves / 2.0, 25.5, 4);
    game_init(&game, &rules);
    game_play(&game, 0);
    opening_even_komi(&game, 20, &random);
    assert_float_equal(game.rules.komi_halves / 2.0, -14.5, 4);
    opening_even_komi(&game, -1e4f, &random);
    assert_int_equal(game.rules.komi_halves, 97);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_start_is_a_legal_position_that_cannot_be_drawn),
        cmocka_unit_test(whoever_fills_a_shared_liberty_of_a_seki_is_in_atari),
        cmocka_unit_test(beginners_answer_close_by),
        cmocka_unit_test(an_even_komi_cancels_the_lead_of_either_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
