/* The input planes in the cases that reference.jsonl does not hold. */
#include "net/nefes/input.h"
#include "support/drawn.h"
#include "support/test.h"

static void start(Game *game, int size, int handicap, const char *moves) {
    Rules rules = rules_default(size, handicap);
    game_init(game, &rules);
    play_moves(game, moves);
}

static void encode(NetInput *input, const Game *game, Colour to_move) {
    Position position;
    position_init(&position, game, to_move);
    net_input_encode(input, &position);
}

static int count_plane(const NetInput *input, Plane plane) {
    int count = 0;
    for (int point = 0; point < input->size * input->size; point++)
        count += input->planes[point] >> plane & 1;
    return count;
}

static void a_ko_is_forbidden_to_one_side_only(void **state) {
    (void)state;
    Game game;
    NetInput input;
    start(&game, 5, 0, "B4 C4 A3 D3 B2 C2 C3 B3");
    encode(&input, &game, BLACK);
    assert_int_equal(count_plane(&input, PLANE_FORBIDDEN), 1);
    assert_int_equal(input.planes[at(&game, "C3")],
                     1 << PLANE_ON_BOARD | 1 << PLANE_FORBIDDEN | 1 << PLANE_MOVE_BEFORE);
    assert_int_equal(input.planes[at(&game, "B3")], 1 << PLANE_ON_BOARD | 1 << PLANE_OPPONENT |
                                                        1 << PLANE_ONE_LIBERTY |
                                                        1 << PLANE_LAST_MOVE);
    encode(&input, &game, WHITE);
    assert_int_equal(count_plane(&input, PLANE_FORBIDDEN), 0);
}

static void out_of_turn_the_recent_moves_are_unknown(void **state) {
    (void)state;
    Game game;
    NetInput input;
    start(&game, 9, 0, "E5 C3 pass");
    encode(&input, &game, WHITE);
    assert_int_equal(count_plane(&input, PLANE_AFTER_PASS), 81);
    assert_int_equal(count_plane(&input, PLANE_MOVE_BEFORE), 1);
    encode(&input, &game, BLACK);
    assert_int_equal(count_plane(&input, PLANE_AFTER_PASS), 0);
    assert_int_equal(count_plane(&input, PLANE_LAST_MOVE) + count_plane(&input, PLANE_MOVE_BEFORE),
                     0);
}

static void passes_before_play_resumed_are_forgotten(void **state) {
    (void)state;
    Game game;
    NetInput input;
    Rules rules = rules_default(9, 0);
    rules.agree_dead = true;
    game_init(&game, &rules);
    play_moves(&game, "E5 pass pass");
    assert_true(game_resume(&game));
    encode(&input, &game, game_to_move(&game));
    assert_int_equal(count_plane(&input, PLANE_AFTER_PASS), 0);
}

static void komi_includes_the_handicap_compensation(void **state) {
    (void)state;
    Game game;
    NetInput input;
    start(&game, 9, 3, "E5");
    encode(&input, &game, WHITE);
    assert_float_equal(input.komi, 3.5f, 0);
    encode(&input, &game, BLACK);
    assert_float_equal(input.komi, -3.5f, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ko_is_forbidden_to_one_side_only),
        cmocka_unit_test(out_of_turn_the_recent_moves_are_unknown),
        cmocka_unit_test(passes_before_play_resumed_are_forgotten),
        cmocka_unit_test(komi_includes_the_handicap_compensation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
