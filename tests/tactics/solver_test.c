/* The solver against known shapes, and against a plain search on the real board. */
#include "base/random.h"
#include "support/drawn.h"
#include "support/test.h"
#include "tactics/ladder.h"
#include "tactics/solver.h"

typedef struct {
    Game game;
    Zone zone;
    Point target;
} Problem;

/* Black's chain on `target` is the one at stake, and White's chain on `wall` encloses it. */
static void set_up(Problem *problem, const char *picture, const char *target, const char *wall) {
    game_from_picture(&problem->game, picture, BLACK);
    const Board *board = &problem->game.board;
    bool walls[MAX_POINTS] = {0};
    for (int point = 0; point < board_points(board); point++)
        walls[point] = board->stone[point] == WHITE &&
                       board->head[point] == board->head[at(&problem->game, wall)];
    problem->target = at(&problem->game, target);
    zone_around(board, problem->target, walls, &problem->zone);
}

static Answer ask(const Problem *problem, Goal goal, Colour to_move, bool prover_wins_kos) {
    Question question = {goal,           goal == GOAL_CAPTURE ? WHITE : BLACK,
                         to_move,        problem->target,
                         .ko = NO_POINT, .prover_wins_kos = prover_wins_kos};
    int budget = SOLVER_NODES;
    return solve(&problem->game.board, &problem->zone, &question, &budget);
}

static void assert_capture(const char *picture, Answer white_first, Answer black_first) {
    Problem problem;
    set_up(&problem, picture, "B5", "A3");
    assert_int_equal(ask(&problem, GOAL_CAPTURE, WHITE, false), white_first);
    assert_int_equal(ask(&problem, GOAL_CAPTURE, BLACK, false), black_first);
}

static void eye_shapes_have_their_known_status(void **state) {
    (void)state;
    assert_capture("O..XO.. OXXXO.. OXXXO.. OOOOO.. O...... ....... .......", ANSWER_YES,
                   ANSWER_YES);
    assert_capture("...XO.. XXXXO.. OXXXO.. OOOOO.. O...... ....... .......", ANSWER_YES,
                   ANSWER_NO);
    assert_capture("....XO. XXXXXO. OXXXOO. OOOOO.. O...... ....... .......", ANSWER_NO, ANSWER_NO);
    assert_capture("..XO... ..XO... XXXO... OOOO... O...... ....... .......", ANSWER_YES,
                   ANSWER_YES);
    assert_capture("...XO.. ..XXO.. XXXOO.. OOOO... O...... ....... .......", ANSWER_YES,
                   ANSWER_NO);
}

static void bent_four_in_the_corner_hangs_on_a_ko(void **state) {
    (void)state;
    Problem problem;
    set_up(&problem, "...XO.. .XXXO.. XXOOO.. OOO.... O...... ....... .......", "B5", "A3");
    assert_int_equal(ask(&problem, GOAL_CAPTURE, WHITE, true), ANSWER_YES);
    assert_int_equal(ask(&problem, GOAL_CAPTURE, WHITE, false), ANSWER_NO);
}

static void seki_is_neither_captured_nor_secure(void **state) {
    (void)state;
    Problem problem;
    set_up(&problem, ".OOO.XO XXXXXXO OXOOOOO OOO.... O...... ....... .......", "B5", "A3");
    assert_int_equal(ask(&problem, GOAL_CAPTURE, WHITE, true), ANSWER_NO);
    assert_int_equal(ask(&problem, GOAL_SECURE, BLACK, true), ANSWER_NO);
}

static void a_chain_that_has_reached_its_wall_is_safe(void **state) {
    (void)state;
    Problem problem;
    set_up(&problem, "XX.O... O.XO... OXXO... OOOO... O...... ....... .......", "B5", "A3");
    problem.zone.wall[at(&problem.game, "A7")] = problem.zone.wall[at(&problem.game, "B7")] = BLACK;
    play_moves(&problem.game, "B6");
    assert_int_equal(ask(&problem, GOAL_CAPTURE, WHITE, true), ANSWER_NO);
}

static void points_are_counted_by_area(void **state) {
    (void)state;
    Problem problem;
    set_up(&problem, "...XO.. XXXXO.. OXXXO.. OOOOO.. O...... ....... .......", "B5", "A3");
    for (int margin = -12; margin <= 12; margin++) {
        for (Colour first = BLACK; first <= WHITE; first++) {
            Question question = {GOAL_POINTS, BLACK, first, .margin = margin, .ko = NO_POINT};
            int budget = SOLVER_NODES;
            Answer answer = solve(&problem.game.board, &problem.zone, &question, &budget);
            if (first == BLACK || answer != ANSWER_UNKNOWN)
                assert_int_equal(answer == ANSWER_YES, margin <= (first == BLACK ? 11 : -11));
        }
    }
}

static void a_spent_budget_gives_no_answer(void **state) {
    (void)state;
    Problem problem;
    set_up(&problem, "...XO.. ..XXO.. XXXOO.. OOOO... O...... ....... .......", "B5", "A3");
    Question question = {GOAL_CAPTURE, WHITE, WHITE, problem.target, .ko = NO_POINT};
    int budget = 5;
    assert_int_equal(solve(&problem.game.board, &problem.zone, &question, &budget), ANSWER_UNKNOWN);
    assert_int_equal(budget, 0);
}

/* Whether White captures within `depth` moves, Black winning every ko. No table, no short cuts. */
static bool plainly_captured(const Problem *problem, const Board *board, Colour colour, Point ko,
                             int depth) {
    if (board->stone[problem->target] == EMPTY)
        return true;
    if (2 * chain_liberties(board, problem->target) - 1 > depth)
        return false;
    for (int point = 0; point < board_points(board); point++) {
        if (problem->zone.wall[point] != EMPTY || board->stone[point] != EMPTY ||
            (colour == WHITE && point == ko) || board_is_suicide(board, colour, point))
            continue;
        Board after = *board;
        Point next_ko = ko_after(&after, point, board_play(&after, colour, point));
        if (plainly_captured(problem, &after, opponent(colour), next_ko, depth - 1) ==
            (colour == WHITE))
            return colour == WHITE;
    }
    return colour == BLACK && plainly_captured(problem, board, WHITE, NO_POINT, depth - 1);
}

static void random_corners_agree_with_a_plain_search(void **state) {
    (void)state;
    Random random = {7};
    int captured = 0, alive = 0;
    for (int round = 0; round < 150; round++) {
        Problem problem;
        set_up(&problem, "....O.. .XXXO.. .XOOO.. OOO.... O...... ....... .......", "B5", "A3");
        Board *board = &problem.game.board;
        for (int stones = 0; stones < 2;) {
            Point point = random_below(&random, board_points(board));
            if (problem.zone.wall[point] == EMPTY && board->stone[point] == EMPTY)
                board_play(board, BLACK + random_below(&random, 2), point), stones++;
        }
        Colour first = BLACK + round % 2;
        bool expected = plainly_captured(&problem, board, first, NO_POINT, 14);
        assert_int_equal(ask(&problem, GOAL_CAPTURE, first, false),
                         expected ? ANSWER_YES : ANSWER_NO);
        captured += expected;
        alive += !expected;
    }
    assert_true(captured > 20 && alive > 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(eye_shapes_have_their_known_status),
        cmocka_unit_test(bent_four_in_the_corner_hangs_on_a_ko),
        cmocka_unit_test(seki_is_neither_captured_nor_secure),
        cmocka_unit_test(a_chain_that_has_reached_its_wall_is_safe),
        cmocka_unit_test(points_are_counted_by_area),
        cmocka_unit_test(a_spent_budget_gives_no_answer),
        cmocka_unit_test(random_corners_agree_with_a_plain_search),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
