#include "puzzles/puzzle_play.h"

#include "tactics/eye.h"

typedef struct {
    int count;
    Point at[PUZZLE_POINTS];
} Moves;

/* How well the marked stones stand. */
static int health(const Puzzle *puzzle, const Board *board) {
    Colour owner = puzzle_owner(puzzle);
    if (board->stone[puzzle->target] != owner)
        return -10000;
    int liberties = 12 * chain_liberties(board, puzzle->target);
    if (puzzle_is_chase(puzzle))
        return liberties;
    if (puzzle_is_secure(puzzle, board))
        return 1000;
    bool needs_eyes = puzzle->task == TASK_LIVE || puzzle->task == TASK_KILL;
    return liberties + (needs_eyes ? 40 * count_eye_spaces(board, owner) : 0);
}

static int plainness(const Puzzle *puzzle, const Board *board, Colour colour, Point point) {
    Board after = *board;
    int score = 16 * board_play(&after, colour, point);
    score -= is_true_eye(board, colour, point) ? 160 : 0;
    score -= chain_liberties(&after, point) == 1 ? 6 : 0;
    if (puzzle->task == TASK_ENDGAME)
        return score + board_chains_beside(board, point, opponent(colour)).count;
    score += (colour == puzzle_owner(puzzle) ? 1 : -1) * health(puzzle, &after);
    return score - point_distance(PUZZLE_SIZE, point, puzzle->target) / 2;
}

/* The legal moves that belong to the puzzle, the plainest first. */
static Moves list_moves(const Puzzle *puzzle, const Game *game) {
    Moves moves = {0};
    int scores[PUZZLE_POINTS];
    Colour colour = game_to_move(game);
    for (int point = 0; point < PUZZLE_POINTS; point++) {
        if (!puzzle_covers(puzzle, point) || game_check(game, colour, point).legality != MOVE_LEGAL)
            continue;
        int score = plainness(puzzle, &game->board, colour, point), place = moves.count++;
        for (; place > 0 && scores[place - 1] < score; place--) {
            scores[place] = scores[place - 1];
            moves.at[place] = moves.at[place - 1];
        }
        scores[place] = score;
        moves.at[place] = point;
    }
    return moves;
}

Point winning_move(Aim aim, Game *game) {
    Moves moves = list_moves(aim.puzzle, game);
    for (int i = 0; i < moves.count; i++)
        if (aim_prove_move(aim, game, moves.at[i]) == victory_of(game_to_move(game)))
            return moves.at[i];
    return NO_POINT;
}

bool is_threat(Aim aim, Game *game, Point move) {
    const Puzzle *puzzle = aim.puzzle;
    Colour colour = game_to_move(game);
    game_play_as(game, colour, move);
    bool threatens =
        (puzzle->task != TASK_ESCAPE || chain_liberties(&game->board, puzzle->target) == 1) &&
        aim_prove_move(aim, game, PASS) == victory_of(colour);
    game_undo(game);
    return threatens;
}

Point testing_move(Aim aim, Game *game) {
    Moves moves = list_moves(aim.puzzle, game);
    /* In an open chase only an atari or a run is worth showing, and those come first. */
    if (puzzle_is_chase(aim.puzzle) && moves.count > 2)
        moves.count = 2;
    for (int i = 0; i < moves.count; i++)
        if (is_threat(aim, game, moves.at[i]))
            return moves.at[i];
    return NO_POINT;
}

ChaseLine capturing_line(const Puzzle *puzzle, const Game *game) {
    ChaseLine line = {0};
    bool stands = game->board.stone[puzzle->target] == puzzle_owner(puzzle);
    for (int quiet = 0; stands && quiet <= PUZZLE_QUIET_MOVES && line.length == 0; quiet++) {
        Chase chase = puzzle_chase(puzzle, game, quiet);
        chase_read(&game->board, &chase, &line);
    }
    return line;
}
