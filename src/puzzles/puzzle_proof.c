#include "puzzles/puzzle_proof.h"

#include "tactics/solver.h"

enum { CHASE_NODES = 30000 };

static Point ko_in(const Game *game) {
    Point last = game_recent_point(game, 0);
    Neighbours around = last >= 0 ? neighbours_of(PUZZLE_SIZE, last) : (Neighbours){0};
    for (int i = 0; i < around.count; i++)
        if (game_check(game, game_to_move(game), around.at[i]).legality == MOVE_REPEATS)
            return around.at[i];
    return NO_POINT;
}

Chase puzzle_chase(const Puzzle *puzzle, const Game *game, int quiet_moves) {
    return (Chase){puzzle->target, game_to_move(game), ko_in(game), quiet_moves,
                   .nodes = CHASE_NODES};
}

static Answer is_captured(const Puzzle *puzzle, const Game *game, bool attacker_wins_kos) {
    Colour owner = puzzle->board.stone[puzzle->target];
    if (game->board.stone[puzzle->target] != owner)
        return ANSWER_YES;
    Chase chase = puzzle_chase(puzzle, game, PUZZLE_QUIET_MOVES);
    chase.attacker_wins_kos = attacker_wins_kos;
    if (puzzle_is_chase(puzzle)) {
        Fate fate = chase_read(&game->board, &chase, NULL);
        if (fate == FATE_UNKNOWN)
            return ANSWER_UNKNOWN;
        return fate == FATE_CAPTURED ? ANSWER_YES : ANSWER_NO;
    }
    Question question = {GOAL_CAPTURE,   opponent(owner), chase.to_move,
                         puzzle->target, .ko = chase.ko,  .prover_wins_kos = attacker_wins_kos};
    return solve(&game->board, &puzzle->zone, &question, &(int){SOLVER_NODES});
}

static bool scores(const Puzzle *puzzle, const Game *game, Colour colour, int margin) {
    Question question = {GOAL_POINTS, colour, game_to_move(game), .margin = margin,
                         .ko = ko_in(game)};
    return solve(&game->board, &puzzle->zone, &question, &(int){SOLVER_NODES}) == ANSWER_YES;
}

Proof puzzle_prove(const Puzzle *puzzle, const Game *game) {
    if (puzzle->task == TASK_ENDGAME) {
        if (scores(puzzle, game, WHITE, 1 - puzzle->margin))
            return PROOF_LOST;
        return scores(puzzle, game, BLACK, puzzle->margin) ? PROOF_WON : PROOF_UNSURE;
    }
    bool attacks = puzzle->board.stone[puzzle->target] == WHITE;
    if (is_captured(puzzle, game, false) == ANSWER_YES)
        return attacks ? PROOF_WON : PROOF_LOST;
    if (is_captured(puzzle, game, true) == ANSWER_NO)
        return attacks ? PROOF_LOST : PROOF_WON;
    return PROOF_UNSURE;
}

Proof puzzle_prove_move(const Puzzle *puzzle, Game *game, Point move) {
    game_play_as(game, game_to_move(game), move);
    Proof proof = puzzle_prove(puzzle, game);
    game_undo(game);
    return proof;
}
