/* The course and the step being played, for web/src/lessons/course.ts. */
#include "coach/advice.h"
#include "lessons/exercise.h"
#include "wasm/bridge.h"
#include "wasm/game.h"

static Exercise exercise;

static void reply_lesson(const Chapter *chapter, const Lesson *lesson) {
    JsonWriter *json = reply();
    write_object_start(json, NULL);
    write_string(json, "name", lesson->name);
    write_string(json, "chapter", chapter->name);
    write_array_start(json, "steps");
    for (const Step *step = lesson->steps; step->name; step++)
        write_string(json, NULL, step->name);
    write_array_end(json);
    write_object_end(json);
}

WASM_EXPORT(lesson_course, void) {
    write_array_start(reply(), NULL);
    for (const Chapter *const *chapter = COURSE; *chapter; chapter++)
        for (const Lesson *lesson = (*chapter)->lessons; lesson->name; lesson++)
            reply_lesson(*chapter, lesson);
    write_array_end(reply());
}

static const char *manner_of(const Step *step) {
    if (step->kind == STEP_READ)
        return "read";
    return exercise_is_pointing(&exercise) ? "point" : "play";
}

static void reply_step(const Step *step) {
    JsonWriter *json = reply();
    Game game = exercise.game;
    Point points[MAX_POINTS] = {game_recent_point(&game, 0)};
    write_object_start(json, NULL);
    write_points(json, "opening", points, game.move_count);
    int liberties =
        step->shows_liberties ? chain_list_liberties(&game.board, exercise.target, points) : 0;
    write_points(json, "liberties", points, liberties);
    reply_points("marked", exercise.marked, board_points(&game.board));
    write_string(json, "manner", manner_of(step));
    write_bool(json, "mayPass", step->kind == STEP_FINISH);
    write_bool(json, "showsTerritory", step->shows_territory);
    game_rewind(&game, 0);
    reply_position("start", &game);
    write_object_end(json);
}

WASM_EXPORT(lesson_open, int index, const char *lesson_name) {
    const Step *step = course_step(lesson_name, index);
    if (!step) {
        reply_failure("the course has no such step");
        return;
    }
    exercise_open(&exercise, step);
    reply_step(step);
}

WASM_EXPORT(lesson_try, Point point) {
    static const char *const RESULTS[] = {"refused", "wrong", "going", "solved"};
    JsonWriter *json = reply();
    Attempt attempt = exercise_try(&exercise, point);
    write_object_start(json, NULL);
    write_string(json, "result", RESULTS[attempt.result]);
    write_string(json, "remark", remark_name(attempt.remark));
    write_int(json, "count", attempt.count);
    write_points(json, "line", attempt.line, attempt.line_length);
    reply_points("marked", attempt.marked, board_points(&exercise.game.board));
    write_object_end(json);
}

WASM_EXPORT(lesson_hint, void) {
    write_int(reply(), NULL, exercise_hint(&exercise));
}
