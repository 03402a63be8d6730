#include "puzzles/puzzle_answer.h"

#include "puzzles/puzzle_play.h"

enum { REFUTATION_MOVES = 5, LONGEST_WAY_TO_KO = 5, MOST_POINTS_LOST = 60 };

static bool add_to_line(Game *game, Point move, PuzzleAnswer *answer) {
    if (move == NO_POINT || answer->line_length == MAX_PUZZLE_LINE ||
        game_play_as(game, game_to_move(game), move).legality != MOVE_LEGAL)
        return false;
    answer->line[answer->line_length++] = move;
    return true;
}

/* False if the marked stones cannot be chased down. */
static bool show_chase(const Puzzle *puzzle, Game *game, PuzzleAnswer *answer) {
    ChaseLine line = capturing_line(puzzle, game);
    for (int i = 0; i < line.length && add_to_line(game, line.moves[i], answer);)
        i++;
    return line.length > 0;
}

static bool is_decided(const Puzzle *puzzle, const Game *game) {
    if (puzzle->task == TASK_ENDGAME)
        return false;
    return game->board.stone[puzzle->target] != puzzle_owner(puzzle) ||
           (!puzzle_is_chase(puzzle) && puzzle_is_secure(puzzle, &game->board));
}

bool puzzle_is_played_out(const Puzzle *puzzle, const Game *game) {
    if (puzzle_is_ko(puzzle))
        return puzzle_ko_in(game) != NO_POINT && puzzle_life(puzzle, game) == VITALITY_KO;
    return puzzle->task == TASK_ESCAPE || puzzle->task == TASK_SEKI ||
           puzzle->task == TASK_ENDGAME || is_decided(puzzle, game);
}

/* Each side holds the ko, until one of them takes it. */
static void show_ko(const Puzzle *puzzle, Game *game, PuzzleAnswer *answer) {
    Colour owner = puzzle_owner(puzzle);
    while (puzzle_ko_in(game) == NO_POINT && answer->line_length < LONGEST_WAY_TO_KO) {
        Aim aim = {puzzle, game_to_move(game) == owner ? VITALITY_KO : VITALITY_SEKI};
        if (!add_to_line(game, winning_move(aim, game), answer))
            return;
    }
}

/* White wins, and answers Black's threats for as long as the line may run. */
static void show_refutation(Aim aim, Game *game, PuzzleAnswer *answer) {
    while (add_to_line(game, winning_move(aim, game), answer))
        if (answer->line_length >= REFUTATION_MOVES || is_decided(aim.puzzle, game) ||
            !add_to_line(game, testing_move(aim, game), answer))
            return;
}

/* The aim is lowered to just above what Black can still get, so White's replies are the best. */
static void refute(const Puzzle *puzzle, Game *game, PuzzleAnswer *answer) {
    Aim aim = aim_of(puzzle);
    if (puzzle->task == TASK_ENDGAME) {
        do {
            answer->points_lost++;
            aim.margin--;
        } while (answer->points_lost < MOST_POINTS_LOST && aim_prove(aim, game) == PROOF_LOST);
        aim.margin++;
    } else if (!puzzle_is_chase(puzzle)) {
        answer->life = puzzle_life(puzzle, game);
        aim = answer->life == VITALITY_UNKNOWN ? aim : aim_at_life(puzzle, answer->life);
    }
    if (answer->life == VITALITY_KO)
        show_ko(puzzle, game, answer);
    if (answer->line_length == 0 &&
        (puzzle->task != TASK_ESCAPE || !show_chase(puzzle, game, answer)))
        show_refutation(aim, game, answer);
}

/* A side that is lost still takes what it can, which is how a dead shape shrinks. */
static Point last_resistance(const Puzzle *puzzle, Game *game) {
    Point move = testing_move(aim_of(puzzle), game), liberties[MAX_POINTS];
    if (move != NO_POINT)
        return move;
    const Board *board = &game->board;
    bool captures = puzzle_owner(puzzle) == WHITE &&
                    chain_list_liberties(board, puzzle->target, liberties) == 1 &&
                    board_captures_at(board, WHITE, liberties[0]) > 0 &&
                    game_check(game, WHITE, liberties[0]).legality == MOVE_LEGAL;
    return captures ? liberties[0] : PASS;
}

static void play_out(const Puzzle *puzzle, Game *game, PuzzleAnswer *answer) {
    if (puzzle->task == TASK_CAPTURE) {
        show_chase(puzzle, game, answer);
    } else if (puzzle_is_ko(puzzle)) {
        show_ko(puzzle, game, answer);
    } else {
        while (!puzzle_is_played_out(puzzle, game) &&
               add_to_line(game, last_resistance(puzzle, game), answer))
            if (!add_to_line(game, winning_move(aim_of(puzzle), game), answer))
                return;
    }
}

bool puzzle_follows_line(const Puzzle *puzzle, const Game *game) {
    for (int i = 0; i < game->move_count; i++)
        if (i == puzzle->moves || game->moves[i].point != puzzle->line[i])
            return false;
    return true;
}

/* White's next test of a learner who has been right so far; or NO_POINT. */
static Point next_test(const Puzzle *puzzle, Game *game) {
    if (game->move_count >= puzzle->moves)
        return NO_POINT;
    if (puzzle_follows_line(puzzle, game))
        return puzzle->line[game->move_count];
    if (puzzle_is_ko(puzzle) || is_decided(puzzle, game))
        return NO_POINT;
    if (puzzle->task != TASK_CAPTURE)
        return testing_move(aim_of(puzzle), game);
    Point run = capturing_line(puzzle, game).moves[0];
    return run != PASS && is_threat(aim_of(puzzle), game, run) ? run : NO_POINT;
}

PuzzleAnswer puzzle_answer(const Puzzle *puzzle, const Game *game, Point move) {
    PuzzleAnswer answer = {PUZZLE_WRONG};
    Game after = *game;
    if (game_to_move(game) != BLACK || game_play(&after, move).legality != MOVE_LEGAL) {
        answer.result = PUZZLE_ILLEGAL;
    } else if (aim_prove(aim_of(puzzle), &after) != PROOF_WON) {
        refute(puzzle, &after, &answer);
    } else if (add_to_line(&after, next_test(puzzle, &after), &answer)) {
        answer.result = PUZZLE_RIGHT;
    } else {
        answer.result = PUZZLE_SOLVED;
        play_out(puzzle, &after, &answer);
    }
    return answer;
}

Point puzzle_solution(const Puzzle *puzzle, const Game *game) {
    if (game->move_count < puzzle->moves && puzzle_follows_line(puzzle, game))
        return puzzle->line[game->move_count];
    Game copy = *game;
    return winning_move(aim_of(puzzle), &copy);
}
