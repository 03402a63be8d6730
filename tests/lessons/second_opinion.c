#include "lessons/second_opinion.h"

#include <stdlib.h>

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
        assert_int_equal(attempt->count, 2);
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
        assert_int_equal(game_check(after, BLACK, after->moves[0].point + 1).legality, MOVE_LEGAL);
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
        assert_int_equal(attempt->count, left_to_find(exercise, point));
        break;
    case REMARK_NONE:
    case REMARKS:
        break;
    }
}
