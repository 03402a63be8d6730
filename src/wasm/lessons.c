/* The course, and a step of it being played. */
#include <stdlib.h>

#include "wasm/game.h"

static PageLesson page_lesson(const Chapter *chapter, const Lesson *lesson) {
    PageLesson page = {.name = lesson->name, .chapter = chapter->name, .course = chapter->course};
    for (const Step *step = lesson->steps; step->name; step++)
        APPEND(page.steps, step->name);
    return page;
}

LessonList call_lesson_course(void) {
    LessonList lessons = {0};
    for (const Chapter *const *chapter = COURSE; *chapter; chapter++)
        for (const Lesson *lesson = (*chapter)->lessons; lesson->name; lesson++)
            APPEND(lessons, page_lesson(*chapter, lesson));
    return lessons;
}

Exercise *call_lesson_open(const char *lesson, int index) {
    const Step *step = course_step(lesson, index);
    if (!step) {
        reply_failure("the course has no such step");
        return NULL;
    }
    Exercise *exercise = malloc(sizeof *exercise);
    if (exercise)
        exercise_open(exercise, step);
    return exercise;
}

void call_free_exercise(Exercise *exercise) {
    free(exercise);
}

static PageManner manner_of(const Exercise *exercise) {
    if (exercise->step->kind == STEP_READ)
        return MANNER_READ;
    return exercise_is_pointing(exercise) ? MANNER_POINT : MANNER_PLAY;
}

PageStepDescription call_lesson_describe(Exercise *exercise) {
    const Step *step = exercise->step;
    Game game = exercise->game;
    Point points[MAX_POINTS];
    int liberties =
        step->shows_liberties ? chain_list_liberties(&game.board, exercise->target, points) : 0;
    PageStepDescription page = {
        .marked = page_point_set(exercise->marked, game.board.size),
        .liberties = page_points(points, liberties),
        .manner = manner_of(exercise),
        .may_pass = step->may_pass,
        .shows_territory = step->shows_territory,
    };
    for (int i = 0; i < game.move_count; i++)
        APPEND(page.opening, game.moves[i].point);
    game_rewind(&game, 0);
    page.start = page_position(&game);
    return page;
}

PageStepAttempt call_lesson_try(Exercise *exercise, Point point) {
    Attempt attempt = exercise_try(exercise, point);
    return (PageStepAttempt){
        .result = attempt.result,
        .remark = remark_name(attempt.remark),
        .count = attempt.count,
        .line = page_points(attempt.line, attempt.line_length),
        .marked = page_point_set(attempt.marked, exercise->game.board.size),
    };
}

Point call_lesson_hint(Exercise *exercise) {
    return exercise_hint(exercise);
}
