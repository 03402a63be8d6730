#include "puzzles/motif.h"

#include "puzzles/puzzle_proof.h"
#include "tactics/eye.h"
#include "tactics/solver.h"

enum { LARGEST_DEAD_SHAPE = 6, SHORTEST_RACER = 3 };

/* The main line, as the board before each move and after the last. */
typedef struct {
    const Puzzle *puzzle;
    Board before[MAX_MAIN_LINE + 1];
    int captured[MAX_MAIN_LINE];
} Replay;

static bool touches_chain(const Board *board, Point point, Point stone) {
    Neighbours chains = board_chains_beside(board, point, board->stone[stone]);
    for (int i = 0; i < chains.count; i++)
        if (chains.at[i] == board->head[stone])
            return true;
    return false;
}

/* A lone stone, put where it can be taken at once. */
static bool is_throw_in(const Replay *replay, int move) {
    const Board *after = &replay->before[move + 1];
    Point point = replay->puzzle->line[move];
    return replay->captured[move] == 0 && chain_length(after, point) == 1 &&
           chain_liberties(after, point) == 1;
}

/* White takes the stone, and Black takes more back on the same point. */
static bool is_snapback(const Replay *replay, int move) {
    const Puzzle *puzzle = replay->puzzle;
    return move + 2 < puzzle->moves && is_throw_in(replay, move) &&
           replay->captured[move + 1] == 1 && puzzle->line[move + 2] == puzzle->line[move] &&
           replay->captured[move + 2] > 1;
}

/* White connects against an atari, is still in atari, and loses it all. */
static bool is_shortage(const Replay *replay, int move) {
    const Puzzle *puzzle = replay->puzzle;
    if (move + 2 >= puzzle->moves)
        return false;
    Point link = puzzle->line[move + 1];
    const Board *board = &replay->before[move + 1];
    Neighbours joined = board_chains_beside(board, link, WHITE);
    bool answers_atari = false;
    for (int i = 0; i < joined.count; i++)
        answers_atari |= chain_liberties(board, joined.at[i]) == 1;
    return answers_atari && joined.count > 1 && replay->captured[move + 1] == 0 &&
           replay->before[move + 3].stone[link] == EMPTY;
}

/* `arms` are the vital point's neighbours within the space. */
static Motif name_shape(int size, int arms, bool is_straight, bool has_square) {
    if (size == 3 && arms == 2)
        return is_straight ? MOTIF_STRAIGHT_THREE : MOTIF_BENT_THREE;
    if (size == 4 && arms == 3)
        return MOTIF_PYRAMID_FOUR;
    if (size == 5 && arms == 3 && has_square)
        return MOTIF_BULKY_FIVE;
    if (size == 5 && arms == 4)
        return MOTIF_CROSSED_FIVE;
    return size == 6 && arms == 4 && has_square ? MOTIF_RABBITY_SIX : MOTIFS;
}

/* The eye space of the marked stones whose vital point is `point`, if it is one of the shapes that
 * live or die by it; otherwise MOTIFS. */
static Motif dead_shape_at(const Puzzle *puzzle, const Board *board, Point point) {
    uint8_t own[MAX_POINTS] = {0};
    bool seen[MAX_POINTS] = {0};
    for (int at = 0; at < PUZZLE_POINTS; at++)
        own[at] = board->stone[at] == puzzle_owner(puzzle);
    Point space[MAX_POINTS];
    unsigned borders;
    int size = flood_region(PUZZLE_SIZE, own, point, seen, space, &borders);
    if (size > LARGEST_DEAD_SHAPE)
        return MOTIFS;
    int links = 0, arms = 0, balance = 0;
    for (int i = 0; i < size; i++) {
        Neighbours around = neighbours_of(PUZZLE_SIZE, space[i]);
        for (int j = 0; j < around.count; j++) {
            if (own[around.at[j]] && board->head[around.at[j]] != board->head[puzzle->target])
                return MOTIFS; /* a wall with a flaw in it is another problem */
            links += around.at[j] > space[i] && !own[around.at[j]];
            if (space[i] == point && !own[around.at[j]])
                arms++, balance += around.at[j] - point;
        }
    }
    return name_shape(size, arms, balance == 0, links == size);
}

static bool makes_false_eye(const Replay *replay) {
    Neighbours diagonals = diagonals_of(PUZZLE_SIZE, replay->puzzle->line[0]);
    for (int i = 0; i < diagonals.count; i++)
        if (is_true_eye(&replay->before[0], WHITE, diagonals.at[i]) &&
            !is_true_eye(&replay->before[1], WHITE, diagonals.at[i]))
            return true;
    return false;
}

/* Nothing but ataris, and White runs at least twice, off the edge, turning as it goes. */
static bool is_ladder(const Replay *replay) {
    const Puzzle *puzzle = replay->puzzle;
    int runs = 0;
    for (int move = 1; move < puzzle->moves; move += 2) {
        if (chain_liberties(&replay->before[move], puzzle->target) != 1 || replay->captured[move])
            return false;
        runs += chain_liberties(&replay->before[move + 1], puzzle->target) == 2 &&
                point_line(PUZZLE_SIZE, puzzle->line[move]) > 1;
    }
    return runs >= 2;
}

/* The first stone touches no liberty of the chain, but stands in front of both. */
static bool is_net(const Replay *replay) {
    const Puzzle *puzzle = replay->puzzle;
    const Board *board = &replay->before[0];
    Point liberties[MAX_POINTS], first = puzzle->line[0];
    if (chain_list_liberties(board, puzzle->target, liberties) != 2 || replay->captured[0] > 0)
        return false;
    int one = point_distance(PUZZLE_SIZE, first, liberties[0]);
    int other = point_distance(PUZZLE_SIZE, first, liberties[1]);
    return one > 0 && other > 0 && one + other <= 4 && (one == 1 || other == 1) &&
           point_line(PUZZLE_SIZE, liberties[0]) > 1 && point_line(PUZZLE_SIZE, liberties[1]) > 1 &&
           chain_liberties(&replay->before[1], first) > 1;
}

static bool is_racer(const Puzzle *puzzle, Point head) {
    const Board *board = &puzzle->board;
    Point stones[MAX_POINTS];
    int length = chain_list_stones(board, head, stones);
    bool meets = false, is_shut_in = false;
    for (int i = 0; i < length; i++) {
        Neighbours around = neighbours_of(PUZZLE_SIZE, stones[i]);
        meets |= touches_chain(board, stones[i], puzzle->target);
        for (int j = 0; j < around.count; j++)
            is_shut_in |=
                board->stone[around.at[j]] == WHITE && puzzle->zone.wall[around.at[j]] == WHITE;
    }
    if (length < SHORTEST_RACER || chain_liberties(board, head) < 2 || !meets || !is_shut_in)
        return false;
    Question question = {GOAL_CAPTURE, WHITE, WHITE, head, .ko = NO_POINT};
    return solve(board, &puzzle->zone, &question, &(int){SOLVER_NODES}) == ANSWER_YES;
}

Point puzzle_rival(const Puzzle *puzzle) {
    const Board *board = &puzzle->board;
    for (int point = 0; point < PUZZLE_POINTS; point++)
        if (board->stone[point] == BLACK && board->head[point] == point &&
            puzzle->zone.wall[point] == EMPTY && is_racer(puzzle, point))
            return point;
    return NO_POINT;
}

/* A technique in the line; or MOTIFS. */
static Motif technique_in(const Replay *replay) {
    const Puzzle *puzzle = replay->puzzle;
    for (int move = 0; move < puzzle->moves; move += 2)
        if (is_snapback(replay, move))
            return MOTIF_SNAPBACK;
    for (int move = 0; move < puzzle->moves && move <= 2; move += 2) {
        bool is_about_eyes = puzzle->task == TASK_KILL || (puzzle->task == TASK_LIVE && move == 0);
        Motif shape = is_about_eyes
                          ? dead_shape_at(puzzle, &replay->before[move], puzzle->line[move])
                          : MOTIFS;
        if (shape != MOTIFS && (move == 0 || !is_throw_in(replay, 0)))
            return shape;
    }
    if (is_throw_in(replay, 0))
        return MOTIF_THROW_IN;
    for (int move = 0; move < puzzle->moves && !is_ladder(replay); move += 2)
        if (is_shortage(replay, move))
            return MOTIF_SHORTAGE;
    return MOTIFS;
}

Motif motif_of(const Puzzle *puzzle) {
    static const Motif PLAIN[TASKS] = {[TASK_CAPTURE] = MOTIF_CAPTURE, [TASK_ESCAPE] = MOTIF_ESCAPE,
                                       [TASK_CONNECT] = MOTIF_CONNECT, [TASK_CUT] = MOTIF_CUT,
                                       [TASK_LIVE] = MOTIF_TWO_EYES,   [TASK_KILL] = MOTIF_ONE_EYE,
                                       [TASK_RACE] = MOTIF_RACE,       [TASK_SEKI] = MOTIF_SEKI,
                                       [TASK_RESCUE] = MOTIF_KO,       [TASK_ATTACK] = MOTIF_KO,
                                       [TASK_ENDGAME] = MOTIF_ENDGAME};
    Motif plain = PLAIN[puzzle->task];
    if (plain == MOTIF_RACE || plain == MOTIF_SEKI || plain == MOTIF_KO || plain == MOTIF_ENDGAME)
        return plain;
    Replay replay = {puzzle, {puzzle->board}};
    for (int move = 0; move < puzzle->moves; move++) {
        replay.before[move + 1] = replay.before[move];
        replay.captured[move] =
            board_play(&replay.before[move + 1], move % 2 ? WHITE : BLACK, puzzle->line[move]);
    }
    Motif technique = technique_in(&replay);
    if (technique != MOTIFS)
        return technique;
    if (plain == MOTIF_CAPTURE && is_ladder(&replay))
        return MOTIF_LADDER;
    if (plain == MOTIF_CAPTURE && is_net(&replay))
        return MOTIF_NET;
    return plain == MOTIF_ONE_EYE && makes_false_eye(&replay) ? MOTIF_FALSE_EYE : plain;
}
