/* The course is well formed, and what its words say of each position is true. */
#include <string.h>

#include "base/buffer.h"
#include "base/text.h"
#include "lessons/exercise.h"
#include "support/drawn.h"
#include "support/test.h"
#include "tactics/eye.h"
#include "tactics/safe.h"

static Exercise exercise;
static const Game *const game = &exercise.game;
static const Board *const board = &exercise.game.board;

static void open_step(const char *lesson, int index) {
    exercise_open(&exercise, course_step(lesson, index));
}

static Attempt try_move(const char *name, AttemptResult expected) {
    Attempt attempt = exercise_try(&exercise, at(game, name));
    assert_int_equal(attempt.result, expected);
    return attempt;
}

static Count counted(void) {
    Count count;
    game_count(game, &count);
    return count;
}

static void assert_well_drawn(const Step *step) {
    exercise_open(&exercise, step);
    assert_int_equal(strlen(step->picture), 2 * board_points(board));
    assert_int_equal(strspn(step->picture, "XOxo.*+ "), strlen(step->picture));
    assert_int_equal(game->move_count, step->opening != NULL);
    for (int point = 0; point < board_points(board); point++)
        assert_true(game->start.stone[point] == EMPTY || chain_liberties(&game->start, point) > 0);
}

static void every_step_is_found_and_well_drawn(void **state) {
    (void)state;
    for (const Chapter *const *chapter = COURSE; *chapter; chapter++)
        for (const Lesson *lesson = (*chapter)->lessons; lesson->name; lesson++) {
            int index = 0;
            for (; lesson->steps[index].name; index++) {
                assert_ptr_equal(course_step(lesson->name, index), &lesson->steps[index]);
                assert_well_drawn(&lesson->steps[index]);
            }
            assert_null(course_step(lesson->name, index));
            /* The page counts a lesson as finished when its last step is solved. */
            assert_int_not_equal(lesson->steps[index - 1].kind, STEP_READ);
        }
    assert_null(course_step("stones", -1));
    assert_null(course_step("chess", 0));
}

static void the_liberties_are_as_many_as_said(void **state) {
    (void)state;
    static const int LIBERTIES[] = {4, 2, 5};
    for (int i = 0; i < 3; i++) {
        open_step("liberties", i);
        assert_int_equal(chain_liberties(board, exercise.target), LIBERTIES[i]);
    }
    open_step("atari", 1);
    assert_int_equal(try_move("E4", ATTEMPT_SOLVED).count, 3);
}

static void the_exception_would_be_suicide_but_for_the_capture(void **state) {
    (void)state;
    open_step("suicide", 1);
    Neighbours around = neighbours_of(board->size, at(game, "C4"));
    for (int i = 0; i < around.count; i++)
        assert_int_equal(board->stone[around.at[i]], WHITE);
    try_move("C4", ATTEMPT_SOLVED);
    assert_int_equal(game->captures[BLACK], 2);
}

static void each_side_must_wait_in_the_ko(void **state) {
    (void)state;
    open_step("ko", 1);
    assert_int_equal(game_check(game, BLACK, at(game, "D4")).legality, MOVE_REPEATS);
    open_step("ko", 2);
    try_move("D7", ATTEMPT_REFUSED);
    try_move("D2", ATTEMPT_GOING);
    try_move("D7", ATTEMPT_SOLVED);
    assert_int_equal(game_check(game, WHITE, at(game, "C7")).legality, MOVE_REPEATS);
}

static void the_ladder_works_and_only_a_net_holds_the_others(void **state) {
    (void)state;
    open_step("ladders", 0);
    assert_true(ladder_catches(board, exercise.target, BLACK, NULL));
    try_move("C4", ATTEMPT_WRONG);
    for (int i = 0; i < 2; i++) {
        open_step(i == 0 ? "ladders" : "surround", 1);
        assert_false(ladder_catches(board, exercise.target, BLACK, NULL));
        /* The ladder is played out until it breaks. */
        assert_true(try_move(i == 0 ? "D5" : "C3", ATTEMPT_WRONG).line_length >= 6);
        try_move(i == 0 ? "D4" : "C4", ATTEMPT_GOING);
    }
}

static void the_eyes_are_real_or_false_as_said(void **state) {
    (void)state;
    uint8_t safe[MAX_POINTS];
    open_step("eyes", 1);
    safe_points(board, safe);
    assert_int_equal(safe[at(game, "D1")], WHITE);
    open_step("false-eyes", 0);
    assert_true(is_true_eye(board, WHITE, at(game, "B1")));
    assert_false(is_true_eye(board, WHITE, at(game, "D1")));
    open_step("false-eyes", 1);
    try_move("E2", ATTEMPT_SOLVED);
    assert_true(is_true_eye(board, BLACK, at(game, "B1")));
    assert_true(is_true_eye(board, BLACK, at(game, "D1")));
}

static void the_territories_are_as_large_as_said(void **state) {
    (void)state;
    open_step("territory", 0);
    assert_int_equal(counted().enclosed[BLACK], 6);
    assert_int_equal(counted().enclosed[WHITE], 4);
    open_step("territory", 1);
    assert_int_equal(counted().enclosed[BLACK], 0);
    assert_int_equal(try_move("D4", ATTEMPT_SOLVED).count, 21);
    open_step("corners", 0);
    assert_int_equal(counted().stones[BLACK], 4 + 6 + 8);
}

static void both_endings_are_won_by_the_same_margin(void **state) {
    (void)state;
    open_step("counting", 1);
    try_move("pass", ATTEMPT_SOLVED);
    Outcome plain = game_outcome(game);
    assert_int_equal(plain.winner, BLACK);
    assert_int_equal(game->rules.komi_halves, 11);
    open_step("finish", 1);
    try_move("E6", ATTEMPT_GOING);
    try_move("E4", ATTEMPT_GOING);
    try_move("pass", ATTEMPT_SOLVED);
    assert_int_equal(game_outcome(game).margin_halves, plain.margin_halves);
}

/* As the books have them. Every other point must be turned down. */
static void the_second_course_accepts_the_known_answers(void **state) {
    (void)state;
    static const struct {
        const char *lesson, *answers[MAX_STEPS];
    } KNOWN[] = {
        {"double-atari", {"D4", "D4", "D2"}},
        {"snapback", {"C1", "D4", "A2"}},
        {"throw-in", {"E1", "G1", "C1"}},
        {"shortage", {"A1", "E1", "B2"}},
        {"races", {"B3 B2 B1", "E3 E2 E1", "F2 E1", "D3"}},
        {"race-eyes", {"F3 E2 E1", "B1", "C2 B1"}},
        {"seki", {[2] = "D1", "F2 F1"}},
        {"ko-fights", {"B1", "C1", "B8 G6"}},
        {"dead-shapes", {"D1", "D1", "D3", "D3"}},
        {"living-shapes", {"D1", "B1", "D1"}},
        {"eye-space", {"C1 F1", "B1 E1", "B1 E1 H1", "B1"}},
        {"connections", {"E6 E5 G3", "D4 E4 D3", "B4 C3", "D1"}},
        {"cutting", {"D2", "A2 A1 B1 C1 D1", "E2 E1"}},
        {"good-shape", {"E6 E3", "E5", "D4"}},
        {"bad-shape", {"C7 F3", "B4 E4", "D4"}},
        {"sente", {"C9", "F9", "E3"}},
        {"endgame", {"E1", "E3", "E9", "C9 E1"}},
        {"opening", {"E7 F7 G7 E6 F6 G6 C4 D4 C3 D3", "F4", "E4 E2"}},
        {"handicap", {"C5 G5", "C4 D3", "E5"}},
        {"thirteen", {"C11 D11 C10 D10 K4 L4 K3 L3", "K7 K6 L6 J4 H3 J3", "J4 J3"}},
    };
    for (int i = 0; i < COUNT_OF(KNOWN); i++)
        for (int index = 0; index < MAX_STEPS; index++) {
            if (!KNOWN[i].answers[index])
                continue;
            Buffer accepted = {0};
            open_step(KNOWN[i].lesson, index);
            for (int point = 0; point < board_points(board); point++) {
                Exercise tried = exercise;
                if (exercise_try(&tried, point).result >= ATTEMPT_GOING)
                    buffer_printf(&accepted, "%s%s", accepted.length ? " " : "",
                                  point_name(board->size, point).text);
            }
            assert_string_equal(buffer_text(&accepted), KNOWN[i].answers[index]);
            buffer_free(&accepted);
        }
}

static void the_second_course_captures_as_many_as_said(void **state) {
    (void)state;
    static const struct {
        const char *lesson;
        int index, captured;
    } SAID[] = {{"snapback", 0, 3},
                {"snapback", 1, 5},
                {"seki", 2, 5},
                {"ko-fights", 1, 6},
                {"sente", 1, 4}};
    for (int i = 0; i < COUNT_OF(SAID); i++) {
        open_step(SAID[i].lesson, SAID[i].index);
        while (exercise_try(&exercise, exercise_hint(&exercise)).result == ATTEMPT_GOING)
            continue;
        assert_int_equal(game->captures[BLACK], SAID[i].captured);
    }
    open_step("ko-fights", 2);
    assert_int_equal(chain_length(board, exercise.target), 6);
    open_step("races", 3);
    assert_int_equal(chain_liberties(board, exercise.rival), 2);
    assert_int_equal(chain_liberties(board, exercise.target), 3);
    open_step("bad-shape", 1);
    assert_int_equal(try_move("C5", ATTEMPT_WRONG).count, 7);
    assert_int_equal(try_move("E4", ATTEMPT_SOLVED).count, 8);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_step_is_found_and_well_drawn),
        cmocka_unit_test(the_liberties_are_as_many_as_said),
        cmocka_unit_test(the_exception_would_be_suicide_but_for_the_capture),
        cmocka_unit_test(each_side_must_wait_in_the_ko),
        cmocka_unit_test(the_ladder_works_and_only_a_net_holds_the_others),
        cmocka_unit_test(the_eyes_are_real_or_false_as_said),
        cmocka_unit_test(the_territories_are_as_large_as_said),
        cmocka_unit_test(the_second_course_accepts_the_known_answers),
        cmocka_unit_test(the_second_course_captures_as_many_as_said),
        cmocka_unit_test(both_endings_are_won_by_the_same_margin),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
