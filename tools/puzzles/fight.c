/* Puzzles about one chain: chases in the open, and life and death within walls. The reading proves
 * them; the network then throws out those whose goal would not be the sensible thing to want. */
#include "find.h"
#include "puzzles/motif.h"
#include "puzzles/puzzle_play.h"
#include "tactics/solver.h"

enum {
    MOST_EMPTY = 10,
    LARGEST_ZONE = 22,
    SMALLEST_GROUP = 4,
    LARGEST_GROUP = 12,
    LONGEST_PREY = 9,
    LONGEST_CHASE = 11
};
enum { QUICK_NODES = 3000, DEEPER_NODES = 200000 };

/* The first move must change the network's ownership of a chased chain by this much. */
static const float AT_STAKE = 0.5f;

/* The network must agree about the answers, and about the moves that the proof does not cover. */
static bool network_agrees(const Scene *scene, const Find *find) {
    const Puzzle *puzzle = &find->puzzle;
    for (int i = 0; i < find->answers.count && !puzzle_is_ko(puzzle); i++)
        if (scene_share_after(scene, puzzle, find->answers.at[i]) <
            (puzzle->task == TASK_CAPTURE ? 0 : 0.4f))
            return false;
    for (int point = 0; point < PUZZLE_POINTS && puzzle->task != TASK_ESCAPE; point++) {
        bool is_covered = !puzzle_is_chase(puzzle) && puzzle->zone.wall[point] == EMPTY;
        bool is_near = point_distance(PUZZLE_SIZE, point, puzzle->target) <= 2 ||
                       scene->prior[BLACK][point] > 0.003f;
        if (!is_covered && is_near && !is_answer(&find->answers, point) &&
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
    for (int point = 0; point < PUZZLE_POINTS; point++) {
        if (is_answer(&find->answers, point) != (puzzle->task == TASK_ESCAPE) ||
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

/* The line must end with a white chain that shares a liberty with the marked one, both alive. */
static bool ends_in_seki(const Scene *scene, const Puzzle *puzzle) {
    Board end = puzzle->board;
    for (int i = 0; i < puzzle->moves; i++)
        board_play(&end, i % 2 ? WHITE : BLACK, puzzle->line[i]);
    float ownership[PUZZLE_POINTS];
    look_at(scene->engine, &end, WHITE, ownership, NULL);
    Point liberties[MAX_POINTS];
    int count = chain_list_liberties(&end, puzzle->target, liberties);
    for (int i = 0; i < count; i++) {
        Neighbours chains = board_chains_beside(&end, liberties[i], WHITE);
        for (int j = 0; j < chains.count; j++) {
            Puzzle inner = *puzzle;
            inner.board = end;
            inner.target = chains.at[j];
            if (puzzle->zone.wall[inner.target] == EMPTY && chain_length(&end, inner.target) > 1 &&
                ownership[inner.target] < 0 && !puzzle_is_secure(&inner, &end))
                return true;
        }
    }
    return false;
}

bool fight_is_sensible(const Scene *scene, const Find *find) {
    const Puzzle *puzzle = &find->puzzle;
    if (!puzzle_is_chase(puzzle))
        return walls_are_firm(scene, puzzle) &&
               (puzzle->task != TASK_SEKI || ends_in_seki(scene, puzzle)) &&
               network_agrees(scene, find);
    float stake = scene->if_first[BLACK][puzzle->target] - scene->if_first[WHITE][puzzle->target];
    return stake >= AT_STAKE && network_agrees(scene, find) && holds_deeper(find);
}

bool propose_chase(const Board *board, Point target, int quiet_moves, Puzzle *puzzle) {
    Colour owner = board->stone[target];
    if (chain_liberties(board, target) > 2 + quiet_moves ||
        chain_length(board, target) > LONGEST_PREY)
        return false;
    ChaseLine line = {0};
    for (int quiet = 0; quiet <= quiet_moves && line.length == 0; quiet++)
        chase_read(board, &(Chase){target, opponent(owner), NO_POINT, quiet, .nodes = QUICK_NODES},
                   &line);
    if (line.length == 0 || line.length > LONGEST_CHASE ||
        ladder_catches(board, target, owner, NULL))
        return false;
    *puzzle = (Puzzle){
        .task = owner == WHITE ? TASK_CAPTURE : TASK_ESCAPE, .board = *board, .target = target};
    if (owner == BLACK) {
        Game game;
        puzzle_start(puzzle, &game);
        puzzle->line[0] = winning_move(aim_of(puzzle), &game);
        return puzzle->line[0] != NO_POINT;
    }
    for (; puzzle->moves < line.length && puzzle->moves < MAX_MAIN_LINE &&
           line.moves[puzzle->moves] != PASS;
         puzzle->moves++)
        puzzle->line[puzzle->moves] = line.moves[puzzle->moves];
    puzzle->motif = motif_of(puzzle);
    return true;
}

/* Whether the chain, moving first, gets two eyes or joins a wall. */
static Answer secures(const Puzzle *puzzle, const Zone *zone) {
    Colour owner = puzzle_owner(puzzle);
    Question question = {GOAL_SECURE, owner, owner, puzzle->target, .ko = NO_POINT};
    return solve(&puzzle->board, zone, &question, &(int){SOLVER_NODES});
}

/* The task follows from whether the chain's life lies in a link. TASKS if it lies in either. */
static Task task_in_zone(const Puzzle *puzzle) {
    Colour owner = puzzle->board.stone[puzzle->target];
    Zone alone = puzzle->zone;
    bool has_friends = false;
    for (int point = 0; point < PUZZLE_POINTS; point++) {
        Neighbours around = neighbours_of(PUZZLE_SIZE, point);
        for (int i = 0; puzzle->zone.wall[point] == EMPTY && i < around.count; i++) {
            has_friends |= puzzle->zone.wall[around.at[i]] == owner;
            if (alone.wall[around.at[i]] == owner)
                alone.wall[around.at[i]] = opponent(owner);
        }
    }
    if (!has_friends)
        return owner == BLACK ? TASK_LIVE : TASK_KILL;
    if (secures(puzzle, &alone) != ANSWER_NO)
        return TASKS;
    return owner == BLACK ? TASK_CONNECT : TASK_CUT;
}

/* Whether all chains of `colour` in play are shorter than the marked one, and than `too_long`. The
 * solver is exact only if no other is long. */
static bool is_main_chain(const Puzzle *puzzle, Colour colour, int too_long) {
    const Board *board = &puzzle->board;
    for (int point = 0; point < PUZZLE_POINTS; point++)
        if (puzzle->zone.wall[point] == EMPTY && board->stone[point] == colour &&
            board->head[point] != board->head[puzzle->target] &&
            (chain_length(board, point) >= too_long ||
             chain_length(board, point) >= chain_length(board, puzzle->target)))
            return false;
    return true;
}

/* The plain tasks, in which all is won or lost outright. */
static Task outright_task(const Puzzle *puzzle) {
    const Board *board = &puzzle->board;
    Colour owner = puzzle_owner(puzzle);
    int length = chain_length(board, puzzle->target);
    if (owner == WHITE && length >= 3 && puzzle_rival(puzzle) != NO_POINT)
        return TASK_RACE;
    Task task = task_in_zone(puzzle);
    if (task == TASK_LIVE || task == TASK_KILL) {
        bool is_mere_chase = chain_liberties(board, puzzle->target) < 3 &&
                             ladder_catches(board, puzzle->target, opponent(owner), NULL);
        bool is_group = length >= SMALLEST_GROUP && !is_mere_chase;
        return is_group && is_main_chain(puzzle, opponent(owner), LONG_CHAIN) ? task : TASKS;
    }
    /* A link that is won by a capturing race is no lesson in connecting. */
    return is_main_chain(puzzle, BLACK, SMALLEST_GROUP) &&
                   is_main_chain(puzzle, WHITE, SMALLEST_GROUP)
               ? task
               : TASKS;
}

/* By what best play comes to if Black moves first, and if White does. TASKS for no puzzle. */
static Task task_of(const Puzzle *puzzle, Game *game) {
    bool defends = puzzle_owner(puzzle) == BLACK;
    Vitality worst = defends ? VITALITY_DEAD : VITALITY_ALIVE;
    Vitality first = puzzle_life(puzzle, game);
    if (first == VITALITY_UNKNOWN || first == worst || (first == VITALITY_SEKI && !defends))
        return TASKS;
    game_play(game, PASS);
    Vitality second = puzzle_life(puzzle, game);
    game_undo(game);
    if (second != worst)
        return TASKS;
    if (first != VITALITY_KO && first != VITALITY_SEKI)
        return outright_task(puzzle);
    if (chain_length(&puzzle->board, puzzle->target) < SMALLEST_GROUP)
        return TASKS;
    if (first == VITALITY_SEKI)
        return TASK_SEKI;
    return defends ? TASK_RESCUE : TASK_ATTACK;
}

/* Spreads the zone from the marked stones up to chains that hold. False if it grows too large. */
static bool enclose(Puzzle *puzzle, const bool *firm) {
    const Board *board = &puzzle->board;
    bool holds[PUZZLE_POINTS] = {0}; /* by head */
    for (int point = 0; point < PUZZLE_POINTS; point++)
        if (firm[point] && board->stone[point] != EMPTY)
            holds[board->head[point]] = true;
    for (;;) {
        bool walls[MAX_POINTS] = {0};
        for (int point = 0; point < PUZZLE_POINTS; point++)
            walls[point] = board->stone[point] != EMPTY && holds[board->head[point]];
        int empty = zone_around(board, puzzle->target, walls, &puzzle->zone), size = 0;
        for (int point = 0; point < PUZZLE_POINTS; point++)
            size += puzzle->zone.wall[point] == EMPTY;
        if (empty > MOST_EMPTY || size > LARGEST_ZONE)
            return false;
        Point weak = weak_wall(puzzle);
        if (weak == NO_POINT)
            return empty >= 3;
        holds[weak] = false;
    }
}

bool propose_enclosure(const Board *board, const bool *firm, Point target, Puzzle *puzzle) {
    if (chain_liberties(board, target) < 2 || chain_liberties(board, target) > MOST_EMPTY ||
        chain_length(board, target) < 2 || chain_length(board, target) > LARGEST_GROUP)
        return false;
    *puzzle = (Puzzle){.task = TASK_LIVE, .board = *board, .target = target};
    if (!enclose(puzzle, firm) || !is_main_chain(puzzle, board->stone[target], LONG_CHAIN))
        return false;
    Game game;
    puzzle_start(puzzle, &game);
    puzzle->task = task_of(puzzle, &game);
    if (puzzle->task == TASKS)
        return false;
    Point first = puzzle->line[0] = winning_move(aim_of(puzzle), &game);
    /* An answer that captures teaches capturing, and is left to that theme. */
    return first != NO_POINT && (puzzle->task == TASK_LIVE || puzzle->task == TASK_KILL ||
                                 board_captures_at(board, BLACK, first) == 0);
}
