/* Plays every step through the real rules, trying every point at every turn. */
#include "base/random.h"
#include "lessons/second_opinion.h"
#include "support/drawn.h"
#include "support/test.h"

enum { MOST_TURNS = 12, DETOURS = 1, DETOUR_TURNS = 4 };

static bool remarks_made[REMARKS];

/* Following the hints must solve the step, whatever right moves came before. */
static void finish_by_hints(Exercise exercise) {
    for (int turn = 0; turn < MOST_TURNS; turn++) {
        AttemptResult result = exercise_try(&exercise, exercise_hint(&exercise)).result;
        assert_true(result >= ATTEMPT_GOING);
        if (result == ATTEMPT_SOLVED)
            return;
    }
    fail_msg("the hints lead nowhere");
}

static bool is_refused_rightly(const Exercise *exercise, Point point) {
    Legality legality = game_check(&exercise->game, BLACK, point).legality;
    if (point == PASS)
        return !exercise->step->may_pass;
    return exercise->step->kind == STEP_FORBIDDEN ? legality == MOVE_OCCUPIED
                                                  : legality != MOVE_LEGAL;
}

static Attempt try_point(const Exercise *exercise, Point point) {
    Exercise tried = *exercise;
    Attempt attempt = exercise_try(&tried, point);
    assert_int_equal(attempt.result == ATTEMPT_REFUSED, is_refused_rightly(exercise, point));
    if (attempt.result == ATTEMPT_REFUSED)
        return attempt;
    bool accepted = attempt.result != ATTEMPT_WRONG;
    if (has_second_opinion(exercise) && accepted != deserves_acceptance(exercise, point))
        fail_msg("%s: %s after %d moves is wrongly %s", exercise->step->name,
                 point_name(exercise->game.board.size, point).text, exercise->game.move_count,
                 accepted ? "accepted" : "rejected");

    Game after = exercise->game;
    for (int i = 0; i < attempt.line_length; i++)
        assert_int_equal(game_play(&after, attempt.line[i]).legality, MOVE_LEGAL);
    assert_true(attempt.line_length == 0 || attempt.line[0] == point);
    assert_int_equal(tried.game.move_count, (accepted ? after : exercise->game).move_count);
    assert_int_equal(attempt.remark == REMARK_NONE, attempt.result == ATTEMPT_SOLVED);
    assert_remark_holds(exercise, point, &attempt, &after);
    remarks_made[attempt.remark] = true;
    if (attempt.result == ATTEMPT_GOING)
        finish_by_hints(tried);
    return attempt;
}

/* Returns how many points are right with more to do, and lists them. */
static int try_every_point(const Exercise *exercise, Point *going) {
    int count = 0;
    assert_int_equal(game_to_move(&exercise->game), BLACK);
    for (int point = PASS; point < board_points(&exercise->game.board); point++)
        if (try_point(exercise, point).result == ATTEMPT_GOING)
            going[count++] = point;
    return count;
}

/* Plays right moves at random, as a learner strays from the hints. */
static void take_detour(Exercise exercise, const Point *first, int count, Random *random) {
    Point going[MAX_POINTS + 1];
    for (int turn = 0; turn < DETOUR_TURNS && count > 0; turn++) {
        exercise_try(&exercise, (turn == 0 ? first : going)[random_below(random, count)]);
        count = try_every_point(&exercise, going);
    }
}

static void play_step(const Step *step) {
    Exercise exercise;
    exercise_open(&exercise, step);
    if (step->kind == STEP_READ) {
        assert_int_equal(exercise_hint(&exercise), NO_POINT);
        return;
    }
    finish_by_hints(exercise);
    Point going[MAX_POINTS + 1];
    int count = try_every_point(&exercise, going);
    Random random = {7};
    for (int i = 0; i < DETOURS; i++)
        take_detour(exercise, going, count, &random);
    while (exercise_try(&exercise, exercise_hint(&exercise)).result == ATTEMPT_GOING)
        try_every_point(&exercise, going);
}

static void every_point_gets_a_true_answer(void **state) {
    (void)state;
    for (const Chapter *const *chapter = COURSE; *chapter; chapter++)
        for (const Lesson *lesson = (*chapter)->lessons; lesson->name; lesson++)
            for (const Step *step = lesson->steps; step->name; step++)
                play_step(step);
    for (Remark remark = REMARK_NONE + 1; remark < REMARKS; remark++)
        if (!remarks_made[remark] || !remark_name(remark))
            fail_msg("remark %d is never made, or has no name", remark);
}

static void assert_keeps_going(const char *lesson, int index, const char *const *moves) {
    Exercise exercise;
    exercise_open(&exercise, course_step(lesson, index));
    for (; *moves; moves++) {
        Point point = at(&exercise.game, *moves);
        assert_int_equal(try_point(&exercise, point).remark, REMARK_KEEP_GOING);
        exercise_try(&exercise, point);
    }
}

static void a_slow_move_that_still_catches_is_no_escape(void **state) {
    (void)state;
    assert_keeps_going("surround", 0, (const char *[]){"D3", "B1", "F3", NULL});
    assert_keeps_going("ladders", 1, (const char *[]){"D3", "E5", "A4", NULL});
}

static void points_off_the_board_are_refused(void **state) {
    (void)state;
    static const Point OUTSIDE[] = {NO_POINT, -100, 49, MAX_POINTS, INT16_MAX};
    Exercise exercise;
    exercise_open(&exercise, course_step("liberties", 0));
    for (size_t i = 0; i < sizeof OUTSIDE / sizeof *OUTSIDE; i++)
        assert_int_equal(exercise_try(&exercise, OUTSIDE[i]).result, ATTEMPT_REFUSED);
}

static void a_point_found_twice_counts_once(void **state) {
    (void)state;
    Exercise exercise;
    exercise_open(&exercise, course_step("liberties", 0));
    Point liberty = exercise_hint(&exercise);
    for (int i = 0; i < 4; i++)
        assert_int_equal(exercise_try(&exercise, liberty).count, 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_point_gets_a_true_answer),
        cmocka_unit_test(a_slow_move_that_still_catches_is_no_escape),
        cmocka_unit_test(points_off_the_board_are_refused),
        cmocka_unit_test(a_point_found_twice_counts_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
