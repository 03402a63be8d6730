/* Puzzles about one chain: chases in the open, and life and death within walls. The reading proves
 * them; the network then throws out those whose goal would not be the sensible thing to want. */
#include "scene.h"
#include "tactics/solver.h"

enum { LARGEST_ZONE = 10, LONGEST_CHASE = 13, SMALLEST_GROUP = 4, DEEPER_NODES = 200000 };

/* The network must agree about the answers, and about the moves that the proof does not cover. */
static bool network_agrees(const Scene *scene, const Find *find) {
    const Puzzle *puzzle = &find->puzzle;
    for (int i = 0; i < find->answer_count; i++)
        if (scene_share_after(scene, puzzle, find->answers[i]) <
            (puzzle->task == TASK_CAPTURE ? 0 : 0.4f))
            return false;
    for (int point = 0; point < POINTS && puzzle->task != TASK_ESCAPE; point++) {
        bool is_covered = !puzzle_is_chase(puzzle) && puzzle->zone.wall[point] == EMPTY;
        bool is_near = point_distance(PUZZLE_SIZE, point, puzzle->target) <= 2 ||
                       scene->prior[BLACK][point] > 0.003f;
        if (!is_covered && is_near && !is_answer(find, point) &&
            scene->board.stone[point] == EMPTY && !board_is_suicide(&scene->board, BLACK, point) &&
            scene_share_after(scene, puzzle, point) > 0)
            return false;
    }
    return true;
}

/* Every escape must also survive a chase with one more quiet move. */
static bool holds_deeper(const Find *find) {
    const Puzzle *puzzle = &find->puzzle;
    Game game;
    puzzle_start(puzzle, &game);
    for (int point = 0; point < POINTS; point++) {
        if (is_answer(find, point) != (puzzle->task == TASK_ESCAPE) ||
            game_play(&game, point).legality != MOVE_LEGAL)
            continue;
        Chase chase = puzzle_chase(puzzle, &game, PUZZLE_QUIET_MOVES + 1);
        chase.nodes = DEEPER_NODES;
        if (chase_read(&game.board, &chase, NULL) != FATE_SURVIVES)
            return false;
        game_undo(&game);
    }
    return true;
}

static bool is_liberty(const Board *board, Point stone, Point point) {
    Neighbours chains = board_chains_beside(board, point, board->stone[stone]);
    for (int i = 0; i < chains.count; i++)
        if (chains.at[i] == board->head[stone])
            return true;
    return false;
}

/* Taking stones in atari is easy; nets, sacrifices and long chases are hard. */
static int grade_capture(const Find *find, int length) {
    const Board *board = &find->puzzle.board;
    Point answer = find->answers[0];
    if (length == 1)
        return 1;
    bool is_plain = is_liberty(board, find->puzzle.target, answer) &&
                    !board_is_self_atari(board, BLACK, answer);
    return is_plain && length <= 5 && chain_liberties(board, find->puzzle.target) == 2 ? 2 : 3;
}

/* Running from atari is easy; seeing the danger a move earlier, or that running fails, is not. */
static int grade_escape(const Find *find) {
    const Board *board = &find->puzzle.board;
    bool in_atari = chain_liberties(board, find->puzzle.target) == 1, runs = false;
    for (int i = 0; i < find->answer_count; i++)
        runs |= is_liberty(board, find->puzzle.target, find->answers[i]);
    return 1 + !in_atari + !runs;
}

bool mine_chase(const Scene *scene, Point target, Find *find) {
    const Board *board = &scene->board;
    bool attacks = board->stone[target] == WHITE;
    Puzzle *puzzle = &find->puzzle;
    *puzzle =
        (Puzzle){.task = attacks ? TASK_CAPTURE : TASK_ESCAPE, .board = *board, .target = target};
    if (chain_liberties(board, target) > (attacks ? 3 : 2) || chain_length(board, target) > 6)
        return false;
    ChaseLine line;
    Chase chase = {target, opponent(board->stone[target]), NO_POINT, PUZZLE_QUIET_MOVES,
                   .nodes = 5000};
    if (chase_read(board, &chase, &line) != FATE_CAPTURED || line.length > LONGEST_CHASE ||
        !find_answers(find))
        return false;
    puzzle->grade = attacks ? grade_capture(find, line.length) : grade_escape(find);
    return network_agrees(scene, find) && holds_deeper(find);
}

/* Whether the chain, moving first, gets two eyes or joins a wall. */
static Answer secures(const Puzzle *puzzle, const Board *board, const Zone *zone, Colour first) {
    Question question = {GOAL_SECURE, board->stone[puzzle->target], first, puzzle->target,
                         .ko = NO_POINT};
    return solve(board, zone, &question, &(int){SOLVER_NODES});
}

/* The task follows from whether the chain's life lies in a link. TASKS if it lies in either. */
static Task task_in_zone(const Puzzle *puzzle) {
    Colour owner = puzzle->board.stone[puzzle->target];
    Zone alone = puzzle->zone;
    bool has_friends = false;
    for (int point = 0; point < POINTS; point++) {
        Neighbours around = neighbours_of(PUZZLE_SIZE, point);
        for (int i = 0; puzzle->zone.wall[point] == EMPTY && i < around.count; i++) {
            has_friends |= puzzle->zone.wall[around.at[i]] == owner;
            if (alone.wall[around.at[i]] == owner)
                alone.wall[around.at[i]] = opponent(owner);
        }
    }
    if (!has_friends)
        return owner == BLACK ? TASK_LIVE : TASK_KILL;
    if (secures(puzzle, &puzzle->board, &alone, owner) != ANSWER_NO)
        return TASKS;
    return owner == BLACK ? TASK_CONNECT : TASK_CUT;
}

/* A learner cannot yet tell seki from death, so life must be outright. */
static bool life_is_plain(const Find *find) {
    const Puzzle *puzzle = &find->puzzle;
    if (puzzle->board.stone[puzzle->target] == WHITE)
        return secures(puzzle, &puzzle->board, &puzzle->zone, WHITE) == ANSWER_YES;
    for (int i = 0; i < find->answer_count; i++) {
        Board after = puzzle->board;
        board_play(&after, BLACK, find->answers[i]);
        if (secures(puzzle, &after, &puzzle->zone, WHITE) != ANSWER_YES)
            return false;
    }
    return true;
}

/* The chain must be the longest at stake. The solver is exact only if no other is long, and a link
 * that is won by a capturing race is no lesson in connecting. */
static bool is_main_chain(const Puzzle *puzzle, int too_long) {
    const Board *board = &puzzle->board;
    for (int point = 0; point < POINTS; point++)
        if (puzzle->zone.wall[point] == EMPTY && board->stone[point] != EMPTY &&
            board->head[point] != board->head[puzzle->target] &&
            (chain_length(board, point) >= too_long ||
             chain_length(board, point) >= chain_length(board, puzzle->target)))
            return false;
    return true;
}

static int grade_enclosure(const Scene *scene, const Find *find, int empty) {
    bool is_hidden = board_is_self_atari(&scene->board, BLACK, find->answers[0]) ||
                     answer_prior(scene, find) < 0.2f;
    int grade = 1 + (empty > 5) + (empty > 7) + is_hidden;
    return grade < PUZZLE_GRADES ? grade : PUZZLE_GRADES;
}

bool mine_enclosure(const Scene *scene, Point target, Find *find) {
    const Board *board = &scene->board;
    Puzzle *puzzle = &find->puzzle;
    *puzzle = (Puzzle){.board = *board, .target = target};
    bool walls[MAX_POINTS] = {0};
    for (int point = 0; point < POINTS; point++)
        walls[point] =
            board->stone[point] != EMPTY && scene_owner(scene, point) == board->stone[point];
    int empty = zone_around(board, target, walls, &puzzle->zone);
    if (empty < 3 || empty > LARGEST_ZONE || chain_liberties(board, target) < 2 ||
        !is_main_chain(puzzle, LONG_CHAIN) || !walls_hold(puzzle))
        return false;
    puzzle->task = task_in_zone(puzzle);
    bool needs_eyes = puzzle->task == TASK_LIVE || puzzle->task == TASK_KILL;
    if (puzzle->task == TASKS || (!needs_eyes && !is_main_chain(puzzle, SMALLEST_GROUP)) ||
        chain_length(board, target) < (needs_eyes ? SMALLEST_GROUP : 2) ||
        (needs_eyes && ladder_catches(board, target, opponent(board->stone[target]), NULL) &&
         chain_liberties(board, target) < 3) ||
        !find_answers(find) || 2 * find->answer_count >= empty)
        return false;
    /* An answer that captures teaches capturing, and is left to that theme. */
    for (int i = 0; !needs_eyes && i < find->answer_count; i++)
        if (board_captures_at(board, BLACK, find->answers[i]) > 0)
            return false;
    puzzle->grade = grade_enclosure(scene, find, empty);
    return life_is_plain(find) && network_agrees(scene, find);
}
