#include "lessons/second_opinion.h"

#include <stdlib.h>

#include "lessons/local.h"
#include "support/test.h"
#include "tactics/safe.h"
#include "tactics/solver.h"

/* Reads fifty times as long as a lesson does. */
static bool falls_within(const Board *board, Point target, Colour to_move, int quiet_moves) {
    if (board->stone[target] == EMPTY || ladder_catches(board, target, to_move, NULL))
        return true;
    Chase chase = {target, to_move, NO_POINT, quiet_moves, .nodes = 5000000};
    return chase_read(board, &chase, NULL) == FATE_CAPTURED;
}

static bool falls(const Board *board, Point target, Colour to_move) {
    return falls_within(board, target, to_move, 2);
}

/* Whether the exact solver kills the target inside the picture's wall. The attacker wins kos, as
 * a false eye could otherwise be retaken for ever. */
static bool dies(const Exercise *exercise, const Board *board, Colour to_move) {
    const Board *start = &exercise->game.start;
    Colour attacker = opponent(start->stone[exercise->target]);
    bool walls[MAX_POINTS] = {0};
    Point chain[MAX_POINTS];
    for (int point = 0; point < board_points(board); point++)
        if (start->stone[point] == attacker)
            for (int i = chain_list_stones(board, point, chain); i-- > 0;)
                walls[chain[i]] = true;
    Zone zone;
    zone_around(board, exercise->target, walls, &zone);
    Question question = {.goal = GOAL_CAPTURE,
                         .prover = attacker,
                         .to_move = to_move,
                         .target = exercise->target,
                         .ko = NO_POINT,
                         .prover_wins_kos = true};
    int budget = SOLVER_NODES;
    Answer answer = solve(board, &zone, &question, &budget);
    assert_int_not_equal(answer, ANSWER_UNKNOWN);
    return answer == ANSWER_YES;
}

static bool is_liberty(const Board *board, Point stone, Point point) {
    Point liberties[MAX_POINTS];
    for (int i = chain_list_liberties(board, stone, liberties); i-- > 0;)
        if (liberties[i] == point)
            return true;
    return false;
}

/* Whether `point` is a liberty of every marked stone's chain. */
static bool joins_all(const Exercise *exercise, Point point) {
    const Board *board = &exercise->game.board;
    for (int stone = 0; stone < board_points(board); stone++)
        if (exercise->marked[stone] && !is_liberty(board, stone, point))
            return false;
    return true;
}

static unsigned borders_of(const Board *board, Point point) {
    bool seen[MAX_POINTS] = {0};
    Point region[MAX_POINTS];
    unsigned borders;
    flood_region(board->size, board->stone, point, seen, region, &borders);
    return borders;
}

/* Whether Black, and nobody else, reaches `point` along the lines. */
static bool is_walled_in(const Board *board, Point point) {
    return board->stone[point] == EMPTY && borders_of(board, point) == 1U << BLACK;
}

static bool threatens(const Board *board, Point point) {
    Neighbours chains = board_chains_beside(board, point, WHITE);
    for (int i = 0; i < chains.count; i++)
        if (chain_liberties(board, chains.at[i]) == 1 && !falls(board, chains.at[i], WHITE))
            return true;
    return false;
}

static bool finishes(const Exercise *exercise, Point point) {
    const Board *board = &exercise->game.board;
    if (exercise->target == NO_POINT || board->stone[exercise->target] == EMPTY)
        return point == PASS;
    return is_liberty(board, exercise->target, point);
}

/* With fifty times a lesson's budget, and failing if even that does not decide it. */
static bool is_proved(const Exercise *exercise, const Game *game, Question question) {
    Local local = local_of(exercise, game);
    question.to_move = local.to_move;
    question.ko = local.ko;
    int budget = 50 * SOLVER_NODES;
    Answer answer = solve(&game->board, &exercise->zone, &question, &budget);
    assert_int_not_equal(answer, ANSWER_UNKNOWN);
    return answer == ANSWER_YES;
}

static bool is_lost(const Exercise *exercise, const Game *game, Point stone, bool wins_kos) {
    Colour owner = exercise->game.start.stone[stone];
    Question question = {GOAL_CAPTURE, opponent(owner), .target = stone,
                         .prover_wins_kos = wins_kos};
    return game->board.stone[stone] != owner || is_proved(exercise, game, question);
}

static bool gets_two_eyes(const Exercise *exercise, const Game *game) {
    Question question = {GOAL_SECURE, WHITE, .target = exercise->target, .prover_wins_kos = true};
    return game->board.stone[exercise->target] == WHITE && is_proved(exercise, game, question);
}

static int best_margin(const Exercise *exercise, const Game *game) {
    int margin = 0;
    while (is_proved(exercise, game, (Question){GOAL_POINTS, BLACK, .margin = margin}))
        margin++;
    while (!is_proved(exercise, game, (Question){GOAL_POINTS, BLACK, .margin = margin}))
        margin--;
    return margin;
}

static int marked_in_atari(const Exercise *exercise, const Board *board) {
    int chains = 0;
    for (int point = 0; point < board_points(board); point++)
        chains += exercise->marked[point] && board->stone[point] == WHITE &&
                  board->head[point] == point && chain_liberties(board, point) == 1;
    return chains;
}

bool has_second_opinion(const Exercise *exercise) {
    StepKind kind = exercise->step->kind;
    return kind != STEP_PATTERN && kind != STEP_CUTS && kind != STEP_TRIANGLES &&
           kind != STEP_BREATHE && kind != STEP_THREAT && kind != STEP_GUARD && kind != STEP_MOUTH;
}

bool deserves_acceptance(const Exercise *exercise, Point point) {
    const Board *before = &exercise->game.board;
    Point target = exercise->target;
    Game game = exercise->game;
    bool legal = game_play(&game, point).legality == MOVE_LEGAL;
    const Board *after = &game.board;
    switch (exercise->step->kind) {
    case STEP_TERRITORY:
        return is_walled_in(before, point);
    case STEP_LIBERTIES:
    case STEP_CAPTURE:
    case STEP_ATARI:
        return is_liberty(before, target, point);
    case STEP_FORBIDDEN:
        return !legal;
    case STEP_KO:
        return game.captures[BLACK] > 0 || threatens(after, point);
    case STEP_ESCAPE:
        return !falls(after, target, WHITE);
    case STEP_CHASE:
        return falls(after, target, WHITE);
    case STEP_LIVE:
        return !dies(exercise, after, WHITE);
    case STEP_KILL:
        return dies(exercise, after, WHITE);
    case STEP_CONNECT:
    case STEP_CUT:
        return joins_all(exercise, point);
    case STEP_OPEN:
        return point_line(after->size, point) > 2 && point != board_points(after) / 2;
    case STEP_CLOSE: /* both corners on the right */
        return is_walled_in(after, after->size - 1) && is_walled_in(after, board_points(after) - 1);
    case STEP_FINISH:
        return finishes(exercise, point);
    case STEP_FORK:
        return game.captures[BLACK] > 0 ||
               (marked_in_atari(exercise, before) == 0 && marked_in_atari(exercise, after) == 2 &&
                chain_liberties(after, point) > 1);
    case STEP_TAKE:
    case STEP_KO_KILL:
        return is_lost(exercise, &game, target, exercise->step->kind == STEP_KO_KILL);
    case STEP_DOOM:
        return !gets_two_eyes(exercise, &game);
    case STEP_SAVE:
        return !is_lost(exercise, &game, target, true);
    case STEP_ENDGAME:
        return best_margin(exercise, &game) == best_margin(exercise, &exercise->game);
    default:
        return legal;
    }
}

static void assert_marks_liberties(const Attempt *attempt, const Board *board, Point stone) {
    assert_int_not_equal(board->stone[stone], EMPTY);
    assert_int_equal(attempt->count, chain_liberties(board, stone));
    for (int point = 0; point < board_points(board); point++)
        assert_int_equal(attempt->marked[point], is_liberty(board, stone, point));
}

static bool is_diagonal_to(const Board *board, Point stone, Point point) {
    Point stones[MAX_POINTS];
    int size = board->size;
    for (int i = chain_list_stones(board, stone, stones); i-- > 0;)
        if (abs(stones[i] / size - point / size) == 1 && abs(stones[i] % size - point % size) == 1)
            return true;
    return false;
}

static int left_to_find(const Exercise *exercise, Point just_found) {
    int left = 0;
    for (int point = 0; point < board_points(&exercise->game.board); point++)
        left +=
            point != just_found && !exercise->found[point] && deserves_acceptance(exercise, point);
    return left;
}

static int margin_of(const Game *game) {
    Count count;
    game_count(game, &count);
    return count_margin_halves(&count);
}

static bool can_capture(const Game *game, Point stone) {
    Point liberties[MAX_POINTS];
    return chain_list_liberties(&game->board, stone, liberties) == 1 &&
           game_check(game, BLACK, liberties[0]).legality == MOVE_LEGAL;
}

/* Those of the second course. */
static void assert_fight_remark_holds(const Exercise *exercise, const Attempt *attempt,
                                      const Game *after) {
    const Board *board = &after->board;
    Point target = exercise->target;
    switch (attempt->remark) {
    case REMARK_ONE_ATARI:
    case REMARK_FORKED:
        assert_int_equal(marked_in_atari(exercise, board) > 0, attempt->remark == REMARK_FORKED);
        break;
    case REMARK_CUT_HOLDS:
    case REMARK_CUT_TRIED:
        assert_int_equal(falls(board, target, BLACK), attempt->remark == REMARK_CUT_TRIED);
        break;
    case REMARK_FEW_LIBERTIES:
        assert_marks_liberties(attempt, board, target);
        break;
    case REMARK_SMALL_THREAT:
    case REMARK_NO_THREAT:
        assert_int_not_equal(board->stone[target], BLACK);
        break;
    case REMARK_WHITE_SAFE:
    case REMARK_WHITE_JOINS:
        assert_false(is_lost(exercise, after, target, false));
        break;
    case REMARK_RACE_LOST:
        assert_true(is_lost(exercise, after, exercise->rival, false));
        break;
    case REMARK_STONES_LOST:
        assert_true(is_lost(exercise, after, target, true));
        break;
    case REMARK_POINTS_LOST:
        assert_int_equal(attempt->count,
                         best_margin(exercise, &exercise->game) - best_margin(exercise, after));
        break;
    default:
        break;
    }
}

void assert_remark_holds(const Exercise *exercise, Point point, const Attempt *attempt,
                         const Game *after) {
    const Board *board = &after->board;
    Point target = exercise->target;
    uint8_t safe[MAX_POINTS];
    safe_points(board, safe);
    switch (attempt->remark) {
    case REMARK_ESCAPED:
        assert_true(attempt->count >= 3 && game_to_move(after) == BLACK);
        for (int i = 0; i < attempt->line_length; i++)
            assert_int_not_equal(attempt->line[i], PASS);
        assert_false(falls_within(board, target, BLACK, 3));
        assert_marks_liberties(attempt, board, target);
        break;
    case REMARK_WHITE_LIVES:
        assert_int_equal(safe[target], WHITE);
        assert_true(exercise->step->kind != STEP_KILL || attempt->count == 2);
        break;
    case REMARK_STILL_BREATHES:
    case REMARK_KEEP_GOING:
    case REMARK_WHITE_CONNECTS:
        assert_marks_liberties(attempt, board, target);
        break;
    case REMARK_ALLOWED:
        assert_marks_liberties(attempt, board, point);
        break;
    case REMARK_CAPTURED:
        assert_int_not_equal(board->stone[target], BLACK);
        break;
    case REMARK_INVADER_DIES:
        assert_int_not_equal(board->stone[point], BLACK);
        break;
    case REMARK_KO_FILLED:
        assert_true(chain_liberties(board, after->moves[0].point) > 1);
        break;
    case REMARK_KO_ANSWERED:
        assert_true(can_capture(after, after->moves[0].point));
        break;
    case REMARK_EYES_LOST:
        assert_true(board->stone[target] != BLACK || dies(exercise, board, BLACK));
        break;
    case REMARK_WHITE_CUTS:
        assert_true(joins_all(exercise, game_recent_point(after, 0)));
        break;
    case REMARK_BORDER_OPEN:
        assert_false(is_walled_in(board, board->size - 1));
        break;
    case REMARK_OWN_POINT:
        assert_int_equal(margin_of(after), margin_of(&exercise->game));
        break;
    case REMARK_PASSED_EARLY:
        assert_int_equal(game_outcome(after).winner, WHITE);
        break;
    case REMARK_NOW_PASS:
        assert_int_not_equal(board->stone[target], WHITE);
        break;
    case REMARK_YOUR_TURN:
        assert_true(game_to_move(after) == BLACK && game_recent_point(after, 0) != PASS);
        break;
    case REMARK_TOO_LOW:
        assert_true(point_line(board->size, point) <= 2);
        break;
    case REMARK_CENTRE:
        assert_int_equal(point, board_points(board) / 2);
        break;
    case REMARK_DIAGONAL:
    case REMARK_TOO_FAR:
        assert_int_equal(is_diagonal_to(board, target, point), attempt->remark == REMARK_DIAGONAL);
        break;
    case REMARK_WHITE_TERRITORY:
        assert_int_equal(borders_of(board, point), 1U << WHITE);
        break;
    case REMARK_NEUTRAL:
        assert_int_equal(borders_of(board, point), 1U << BLACK | 1U << WHITE);
        break;
    case REMARK_MORE_TO_FIND:
        assert_true(!has_second_opinion(exercise) ||
                    attempt->count == left_to_find(exercise, point));
        break;
    default:
        assert_fight_remark_holds(exercise, attempt, after);
        break;
    }
}
