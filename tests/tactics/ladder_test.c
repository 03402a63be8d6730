/* Ladders, nets and snapbacks. */
#include "support/drawn.h"
#include "support/test.h"
#include "tactics/ladder.h"

static void assert_line_captures(Game *game, Point target, const ChaseLine *line) {
    for (int i = 0; i < line->length; i++)
        assert_int_equal(game_play(game, line->moves[i]).legality, MOVE_LEGAL);
    assert_int_equal(game->board.stone[target], EMPTY);
}

static void start_ladder(Game *game, int size, const char *moves) {
    Rules rules = rules_default(size, 0);
    game_init(game, &rules);
    play_moves(game, moves);
}

static void a_ladder_crosses_the_largest_board(void **state) {
    (void)state;
    Game game;
    ChaseLine line;
    start_ladder(&game, 19, "C4 D4 D3 pass E3 pass");
    assert_false(ladder_catches(&game.board, at(&game, "D4"), WHITE, NULL));
    assert_true(ladder_catches(&game.board, at(&game, "D4"), BLACK, &line));
    assert_true(line.length > 50);
    assert_line_captures(&game, at(&game, "D4"), &line);
}

static void a_stone_in_its_path_breaks_a_ladder(void **state) {
    (void)state;
    Game game;
    ChaseLine line;
    start_ladder(&game, 9, "C4 D4 D3 G7 E3 pass");
    assert_false(ladder_catches(&game.board, at(&game, "D4"), BLACK, &line));
    assert_int_equal(line.length, 0);
}

static void a_net_works_where_the_ladder_fails(void **state) {
    (void)state;
    Game game;
    ChaseLine line;
    start_ladder(&game, 9, "C4 D4 D3 G7 E3 pass C5 pass");
    Point target = at(&game, "D4");
    assert_false(ladder_catches(&game.board, target, BLACK, NULL));
    Chase net = {target, BLACK, NO_POINT, .quiet_moves = 1, .nodes = 50000};
    assert_int_equal(chase_read(&game.board, &net, &line), FATE_CAPTURED);
    assert_int_equal(line.moves[0], at(&game, "E5"));
    net.nodes = 5;
    assert_int_equal(chase_read(&game.board, &net, NULL), FATE_UNKNOWN);
    assert_line_captures(&game, target, &line);
}

static void a_capture_that_needs_a_ko_belongs_to_its_winner(void **state) {
    (void)state;
    Game game;
    game_from_picture(&game, ".XO... XO.... .O.... ...... ...... ......", WHITE);
    Chase chase = {at(&game, "B6"), WHITE, at(&game, "A6"), .nodes = 1000};
    assert_int_equal(chase_read(&game.board, &chase, NULL), FATE_SURVIVES);
    chase.attacker_wins_kos = true;
    assert_int_equal(chase_read(&game.board, &chase, NULL), FATE_CAPTURED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ladder_crosses_the_largest_board),
        cmocka_unit_test(a_stone_in_its_path_breaks_a_ladder),
        cmocka_unit_test(a_net_works_where_the_ladder_fails),
        cmocka_unit_test(a_capture_that_needs_a_ko_belongs_to_its_winner),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
