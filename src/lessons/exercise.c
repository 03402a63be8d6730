#include "lessons/exercise.h"

#include <string.h>

#include "lessons/trial.h"

static Judge *const JUDGES[STEP_KINDS] = {
    [STEP_PLACE] = judge_place,       [STEP_CAPTURE] = judge_capture, [STEP_ATARI] = judge_atari,
    [STEP_FORBIDDEN] = judge_allowed, [STEP_KO] = judge_ko,           [STEP_ESCAPE] = judge_escape,
    [STEP_CHASE] = judge_chase,       [STEP_LIVE] = judge_live,       [STEP_KILL] = judge_kill,
    [STEP_CONNECT] = judge_connect,   [STEP_CUT] = judge_cut,         [STEP_OPEN] = judge_opening,
    [STEP_CLOSE] = judge_closing,     [STEP_FINISH] = judge_finish,
};

static const char *const REMARK_NAMES[REMARKS] = {
    [REMARK_MORE_TO_FIND] = "more_to_find",
    [REMARK_DIAGONAL] = "diagonal",
    [REMARK_TOO_FAR] = "too_far",
    [REMARK_WHITE_TERRITORY] = "white_territory",
    [REMARK_NEUTRAL] = "neutral",
    [REMARK_YOUR_TURN] = "your_turn",
    [REMARK_STILL_BREATHES] = "still_breathes",
    [REMARK_ESCAPED] = "escaped",
    [REMARK_KEEP_GOING] = "keep_going",
    [REMARK_CAPTURED] = "captured",
    [REMARK_ALLOWED] = "allowed",
    [REMARK_KO_FILLED] = "ko_filled",
    [REMARK_KO_ANSWERED] = "ko_answered",
    [REMARK_EYES_LOST] = "eyes_lost",
    [REMARK_WHITE_LIVES] = "white_lives",
    [REMARK_WHITE_CUTS] = "white_cuts",
    [REMARK_WHITE_CONNECTS] = "white_connects",
    [REMARK_TOO_LOW] = "too_low",
    [REMARK_CENTRE] = "centre",
    [REMARK_BORDER_OPEN] = "border_open",
    [REMARK_OWN_POINT] = "own_point",
    [REMARK_INVADER_DIES] = "invader_dies",
    [REMARK_PASSED_EARLY] = "passed_early",
    [REMARK_NOW_PASS] = "now_pass",
};

const char *remark_name(Remark remark) {
    return REMARK_NAMES[remark];
}

static void read_picture(Exercise *exercise, const char *picture, Board *board) {
    int size = MIN_SIZE;
    while (2 * size * size < (int)strlen(picture))
        size++;
    uint8_t stones[MAX_POINTS] = {0};
    for (int point = size * size - 1; point >= 0; point--) {
        char sign = picture[2 * point];
        if (strchr("XxOo", sign))
            stones[point] = strchr("Xx", sign) ? BLACK : WHITE;
        exercise->marked[point] = strchr("xo*", sign) != NULL;
        if (strchr("xo", sign))
            exercise->target = point;
    }
    board_arrange(board, size, stones);
}

void exercise_open(Exercise *exercise, const Step *step) {
    *exercise = (Exercise){.step = step, .target = NO_POINT};
    Board board;
    read_picture(exercise, step->picture, &board);
    Rules rules = rules_default(board.size, 0);
    game_init_from(&exercise->game, &rules, &board, step->opening ? WHITE : BLACK);
    if (step->opening)
        game_play(&exercise->game, point_parse(board.size, step->opening));
}

bool exercise_is_pointing(const Exercise *exercise) {
    return exercise->step->kind == STEP_LIBERTIES || exercise->step->kind == STEP_TERRITORY;
}

static const Attempt REFUSED = {.result = ATTEMPT_REFUSED};

static Attempt judge_move(const Exercise *exercise, Point point) {
    StepKind kind = exercise->step->kind;
    Trial trial = {.exercise = exercise, .game = exercise->game, .move = point};
    Verdict verdict = game_play(&trial.game, point);
    if (kind == STEP_FORBIDDEN &&
        (verdict.legality == MOVE_SUICIDE || verdict.legality == MOVE_REPEATS))
        return (Attempt){.result = ATTEMPT_SOLVED};
    if (verdict.legality != MOVE_LEGAL)
        return REFUSED;
    JUDGES[kind](&trial);
    for (int i = exercise->game.move_count; i < trial.game.move_count; i++)
        trial.attempt.line[trial.attempt.line_length++] = trial.game.moves[i].point;
    return trial.attempt;
}

static Attempt judge(const Exercise *exercise, Point point) {
    const Board *board = &exercise->game.board;
    StepKind kind = exercise->step->kind;
    /* Passing is not taught until it is the task. */
    if (kind == STEP_READ || point < (kind == STEP_FINISH ? PASS : 0) ||
        point >= board_points(board))
        return REFUSED;
    if (!exercise_is_pointing(exercise))
        return judge_move(exercise, point);
    if (board->stone[point] != EMPTY)
        return REFUSED;
    return judge_pointing(exercise, point);
}

Attempt exercise_try(Exercise *exercise, Point point) {
    Attempt attempt = judge(exercise, point);
    if (attempt.result < ATTEMPT_GOING)
        return attempt;
    if (exercise_is_pointing(exercise))
        exercise->found[point] = true;
    for (int i = 0; i < attempt.line_length; i++)
        game_play(&exercise->game, attempt.line[i]);
    return attempt;
}

/* Finishing beats going on; then a move that achieves more; then one on the natural third line. */
static int hint_merit(const Attempt *attempt, int size, Point point) {
    int line = point == PASS ? 0 : point_line(size, point);
    return ((int)attempt->result * MAX_POINTS + attempt->count) * 2 + (line == 3);
}

Point exercise_hint(const Exercise *exercise) {
    const Board *board = &exercise->game.board;
    if (exercise->step->kind == STEP_CHASE)
        return chase_hint(board, exercise->target);
    Point best = NO_POINT;
    int most = 0;
    for (int point = PASS; point < board_points(board); point++) {
        Attempt attempt = judge(exercise, point);
        if (attempt.result < ATTEMPT_GOING || (point != PASS && exercise->found[point]))
            continue;
        int merit = hint_merit(&attempt, board->size, point);
        if (merit > most) {
            best = point;
            most = merit;
        }
    }
    return best;
}
