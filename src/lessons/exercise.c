#include "lessons/exercise.h"

#include <string.h>

#include "lessons/trial.h"

static Judge *const JUDGES[STEP_KINDS] = {
    [STEP_PLACE] = judge_place,     [STEP_CAPTURE] = judge_capture,
    [STEP_ATARI] = judge_atari,     [STEP_FORBIDDEN] = judge_allowed,
    [STEP_KO] = judge_ko,           [STEP_ESCAPE] = judge_escape,
    [STEP_CHASE] = judge_chase,     [STEP_LIVE] = judge_live,
    [STEP_KILL] = judge_kill,       [STEP_CONNECT] = judge_connect,
    [STEP_CUT] = judge_cut,         [STEP_OPEN] = judge_opening,
    [STEP_CLOSE] = judge_closing,   [STEP_FINISH] = judge_finish,
    [STEP_FORK] = judge_fork,       [STEP_GUARD] = judge_guard,
    [STEP_MOUTH] = judge_guard,     [STEP_BREATHE] = judge_breathing,
    [STEP_THREAT] = judge_threat,   [STEP_PATTERN] = judge_pattern,
    [STEP_TAKE] = judge_fight,      [STEP_DOOM] = judge_fight,
    [STEP_KO_KILL] = judge_fight,   [STEP_SAVE] = judge_fight,
    [STEP_ENDGAME] = judge_endgame,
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
    [REMARK_NO_CUT] = "no_cut",
    [REMARK_NO_TRIANGLE] = "no_triangle",
    [REMARK_ONE_ATARI] = "one_atari",
    [REMARK_FORK_LOST] = "fork_lost",
    [REMARK_FORKED] = "forked",
    [REMARK_CUT_HOLDS] = "cut_holds",
    [REMARK_CUT_TRIED] = "cut_tried",
    [REMARK_SOLID] = "solid",
    [REMARK_FEW_LIBERTIES] = "few_liberties",
    [REMARK_SMALL_THREAT] = "small_threat",
    [REMARK_NO_THREAT] = "no_threat",
    [REMARK_UNLINKED] = "unlinked",
    [REMARK_UNSUPPORTED] = "unsupported",
    [REMARK_HIGHER] = "higher",
    [REMARK_LOWER] = "lower",
    [REMARK_NO_CORNER] = "no_corner",
    [REMARK_CROWDED] = "crowded",
    [REMARK_RESISTS] = "resists",
    [REMARK_ONLY_KO] = "only_ko",
    [REMARK_WHITE_SAFE] = "white_safe",
    [REMARK_WHITE_JOINS] = "white_joins",
    [REMARK_RACE_LOST] = "race_lost",
    [REMARK_STONES_LOST] = "stones_lost",
    [REMARK_POINTS_LOST] = "points_lost",
    [REMARK_POINTS_LEFT] = "points_left",
};

const char *remark_name(Remark remark) {
    return REMARK_NAMES[remark];
}

/* The first point that is drawn as `sign`; NO_POINT if none is. */
static Point first_drawn(const char *picture, char sign) {
    const char *found = strchr(picture, sign);
    return found ? (Point)((found - picture) / 2) : NO_POINT;
}

static void read_picture(Exercise *exercise, const char *picture, Board *board) {
    int size = MIN_SIZE;
    while (2 * size * size < (int)strlen(picture))
        size++;
    uint8_t stones[MAX_POINTS] = {0};
    for (int point = 0; point < size * size; point++) {
        char sign = picture[2 * point];
        if (strchr("XxOo", sign))
            stones[point] = strchr("Xx", sign) ? BLACK : WHITE;
        exercise->marked[point] = strchr("xo*", sign) != NULL;
    }
    board_arrange(board, size, stones);

    Point black = first_drawn(picture, 'x'), white = first_drawn(picture, 'o');
    exercise->target = white != NO_POINT ? white : black;
    exercise->rival = white != NO_POINT ? black : NO_POINT;
    if (exercise->target == NO_POINT)
        exercise->target = first_drawn(picture, '*');
}

/* The dots, and the chains beside them, are walls. */
static void read_zone(Zone *zone, const char *picture, const Board *board) {
    Point chain[MAX_POINTS];
    for (int point = 0; point < board_points(board); point++) {
        if (picture[2 * point] != '.')
            continue;
        zone->wall[point] = WHITE; /* either colour would do: it touches no point in play */
        for (Colour colour = BLACK; colour <= WHITE; colour++) {
            Neighbours chains = board_chains_beside(board, point, colour);
            for (int i = 0; i < chains.count; i++)
                for (int j = chain_list_stones(board, chains.at[i], chain); j-- > 0;)
                    zone->wall[chain[j]] = colour;
        }
    }
}

void exercise_open(Exercise *exercise, const Step *step) {
    *exercise = (Exercise){.step = step};
    Board board;
    read_picture(exercise, step->picture, &board);
    read_zone(&exercise->zone, step->picture, &board);
    Rules rules = rules_default(board.size, 0);
    game_init_from(&exercise->game, &rules, &board, step->opening ? WHITE : BLACK);
    if (step->opening)
        game_play(&exercise->game, point_parse(board.size, step->opening));
}

bool exercise_is_pointing(const Exercise *exercise) {
    StepKind kind = exercise->step->kind;
    return kind == STEP_LIBERTIES || kind == STEP_TERRITORY || kind == STEP_CUTS ||
           kind == STEP_TRIANGLES;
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
    if (kind == STEP_READ || point < (exercise->step->may_pass ? PASS : 0) ||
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
    Judge *kind_of_judge = JUDGES[exercise->step->kind];
    if (kind_of_judge == judge_chase || (kind_of_judge == judge_guard && is_cut(exercise)))
        return chase_hint(board, exercise->target);
    if (kind_of_judge == judge_fight)
        return fight_hint(exercise);
    if (kind_of_judge == judge_endgame)
        return endgame_hint(exercise);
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
