/* Answering the learner: White resists a right move, and refutes a wrong one. */
#include "puzzles/puzzle_proof.h"
#include "tactics/eye.h"
#include "tactics/safe.h"

enum { REFUTATION_MOVES = 5, MOST_POINTS_LOST = 60 };

typedef struct {
    int count;
    Point at[PUZZLE_SIZE * PUZZLE_SIZE];
} Moves;

/* How natural a move looks. Many may be equally right, and a lesson should show the plainest. */
static int plainness(const Puzzle *puzzle, const Board *board, Colour colour, Point point) {
    Board after = *board;
    int score = 4 * board_play(&after, colour, point);
    score -= is_true_eye(board, colour, point) ? 40 : 0;
    score -= chain_liberties(&after, point) == 1 ? 6 : 0;
    if (puzzle->task == TASK_ENDGAME)
        return score + board_chains_beside(board, point, opponent(colour)).count;
    Colour owner = puzzle->board.stone[puzzle->target];
    if (after.stone[puzzle->target] != owner)
        return score + 1000;
    uint8_t safe[MAX_POINTS];
    safe_points(&after, safe);
    int health =
        3 * chain_liberties(&after, puzzle->target) + (safe[puzzle->target] == owner ? 100 : 0);
    return score + (colour == owner ? health : -health) -
           point_distance(PUZZLE_SIZE, point, puzzle->target);
}

/* The legal moves that belong to the puzzle, the plainest first. */
static Moves list_moves(const Puzzle *puzzle, const Game *game) {
    Moves moves = {0};
    int scores[PUZZLE_SIZE * PUZZLE_SIZE];
    Colour colour = game_to_move(game);
    for (int point = 0; point < PUZZLE_SIZE * PUZZLE_SIZE; point++) {
        if (game_check(game, colour, point).legality != MOVE_LEGAL ||
            (!puzzle_is_chase(puzzle) && puzzle->zone.wall[point] != EMPTY))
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

static Proof victory_of(Colour colour) {
    return colour == BLACK ? PROOF_WON : PROOF_LOST;
}

/* The plainest move that keeps the win for the side to move; or NO_POINT. */
static Point winning_move(const Puzzle *puzzle, Game *game) {
    Moves moves = list_moves(puzzle, game);
    for (int i = 0; i < moves.count; i++)
        if (puzzle_prove_move(puzzle, game, moves.at[i]) == victory_of(game_to_move(game)))
            return moves.at[i];
    return NO_POINT;
}

/* The plainest move of the losing side that has to be answered; or NO_POINT. */
static Point testing_move(const Puzzle *puzzle, Game *game) {
    Colour colour = game_to_move(game);
    Moves moves = list_moves(puzzle, game);
    for (int i = 0; i < moves.count; i++) {
        /* In an open chase only an atari or a run is worth showing, and those come first. */
        if (puzzle_is_chase(puzzle) && i >= 2)
            break;
        game_play_as(game, colour, moves.at[i]);
        bool tests =
            puzzle_prove_move(puzzle, game, PASS) == victory_of(colour) &&
            (puzzle->task != TASK_ESCAPE || chain_liberties(&game->board, puzzle->target) == 1);
        game_undo(game);
        if (tests)
            return moves.at[i];
    }
    return NO_POINT;
}

static bool add_to_line(Game *game, Point move, PuzzleAnswer *answer) {
    if (move == NO_POINT || answer->line_length == MAX_PUZZLE_LINE ||
        game_play_as(game, game_to_move(game), move).legality != MOVE_LEGAL)
        return false;
    answer->line[answer->line_length++] = move;
    return true;
}

static bool target_is_gone(const Puzzle *puzzle, const Game *game) {
    return puzzle->task != TASK_ENDGAME && game->board.stone[puzzle->target] == EMPTY;
}

/* Shows the capture of the marked stones, if ataris and one net make it; false if they do not. */
static bool show_chase(const Puzzle *puzzle, Game *game, PuzzleAnswer *answer) {
    ChaseLine line = {0};
    for (int quiet = 0; quiet <= PUZZLE_QUIET_MOVES && line.length == 0; quiet++) {
        Chase chase = puzzle_chase(puzzle, game, quiet);
        chase_read(&game->board, &chase, &line);
    }
    for (int i = 0; i < line.length && add_to_line(game, line.moves[i], answer);)
        i++;
    return line.length > 0;
}

/* White wins, and answers Black's threats for as long as the line may run. */
static void refute(const Puzzle *puzzle, Game *game, PuzzleAnswer *answer) {
    if (puzzle->task == TASK_ESCAPE && show_chase(puzzle, game, answer))
        return;
    while (add_to_line(game, winning_move(puzzle, game), answer))
        if (answer->line_length >= REFUTATION_MOVES || target_is_gone(puzzle, game) ||
            !add_to_line(game, testing_move(puzzle, game), answer))
            return;
}

/* Lowers the margin to one above what Black can still get, so that White's replies are the best. */
static void refute_endgame(const Puzzle *puzzle, Game *game, PuzzleAnswer *answer) {
    Puzzle lowered = *puzzle;
    do {
        answer->points_lost++;
        lowered.margin--;
    } while (answer->points_lost < MOST_POINTS_LOST && puzzle_prove(&lowered, game) == PROOF_LOST);
    lowered.margin++;
    refute(&lowered, game, answer);
}

/* A chased chain runs for as long as it can; the learner plays the capture out. */
static void resist(const Puzzle *puzzle, Game *game, PuzzleAnswer *answer) {
    answer->result = PUZZLE_SOLVED;
    if (target_is_gone(puzzle, game))
        return;
    bool may_go_on = game->move_count < 2 * puzzle->moves - 1;
    if (puzzle->task == TASK_CAPTURE)
        show_chase(puzzle, game, answer);
    else if (may_go_on)
        add_to_line(game, testing_move(puzzle, game), answer);
    if (may_go_on && answer->line_length > 0 && answer->line[0] != PASS) {
        answer->result = PUZZLE_RIGHT;
        answer->line_length = 1;
    }
}

PuzzleAnswer puzzle_answer(const Puzzle *puzzle, const Game *game, Point move) {
    PuzzleAnswer answer = {PUZZLE_WRONG};
    Game after = *game;
    if (game_to_move(game) != BLACK || game_play(&after, move).legality != MOVE_LEGAL)
        answer.result = PUZZLE_ILLEGAL;
    else if (puzzle_prove(puzzle, &after) == PROOF_WON)
        resist(puzzle, &after, &answer);
    else if (puzzle->task == TASK_ENDGAME)
        refute_endgame(puzzle, &after, &answer);
    else
        refute(puzzle, &after, &answer);
    return answer;
}

Point puzzle_solution(const Puzzle *puzzle, const Game *game) {
    Game copy = *game;
    return winning_move(puzzle, &copy);
}
