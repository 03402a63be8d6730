/* Pass-alive stones and true eyes. */
#include "base/random.h"
#include "support/drawn.h"
#include "support/test.h"
#include "tactics/eye.h"
#include "tactics/safe.h"

static void assert_marks_are_safe(const char *picture) {
    Game game;
    game_from_picture(&game, picture, BLACK);
    uint8_t owner[MAX_POINTS];
    bool marks[MAX_POINTS];
    safe_points(&game.board, owner);
    for (int point = 0; point < board_points(&game.board); point++)
        marks[point] = owner[point] == BLACK;
    assert_marks_match(marks, picture);
}

static void two_eyes_are_safe_with_the_stones_inside(void **state) {
    (void)state;
    assert_marks_are_safe("*xo*x. xxxxx. ...... ...... ...... ......");
}

static void a_false_eye_or_one_large_eye_is_not_safe(void **state) {
    (void)state;
    assert_marks_are_safe(".X.X.. XXXO.. ...... ...... ...... ......");
    assert_marks_are_safe("....X. XXXXX. ...... ...... ...... ......");
}

static void eyes_follow_the_diagonal_rule(void **state) {
    (void)state;
    const char *picture = "*X.X.. XXXO.. X*X... OXXXO. ..X.X. ..OX..";
    Game game;
    game_from_picture(&game, picture, BLACK);
    bool marks[MAX_POINTS];
    for (int point = 0; point < board_points(&game.board); point++)
        marks[point] = is_true_eye(&game.board, BLACK, point);
    assert_marks_match(marks, picture);
}

static void play_at_random(Board *board, Colour colour, Random *random) {
    Point point = random_below(random, board_points(board));
    if (board->stone[point] == EMPTY && !board_is_suicide(board, colour, point) &&
        !is_true_eye(board, colour, point))
        board_play(board, colour, point);
}

static void safe_stones_survive_any_number_of_moves(void **state) {
    (void)state;
    Random random = {1};
    int checked = 0;
    for (int round = 0; round < 200; round++) {
        Board board;
        board_init(&board, 7);
        for (int move = 0; move < 140; move++)
            play_at_random(&board, BLACK + move % 2, &random);
        uint8_t owner[MAX_POINTS];
        safe_points(&board, owner);
        Board attacked = board;
        for (int move = 0; move < 400; move++)
            play_at_random(&attacked, WHITE, &random);
        for (int point = 0; point < board_points(&board); point++) {
            if (owner[point] == BLACK && board.stone[point] == BLACK) {
                assert_int_equal(attacked.stone[point], BLACK);
                checked++;
            }
        }
    }
    assert_true(checked > 200);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_eyes_are_safe_with_the_stones_inside),
        cmocka_unit_test(a_false_eye_or_one_large_eye_is_not_safe),
        cmocka_unit_test(eyes_follow_the_diagonal_rule),
        cmocka_unit_test(safe_stones_survive_any_number_of_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
