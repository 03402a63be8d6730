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

static bool is_sound_from(const Puzzle *puzzle, Game *game) {
    int won = 0;
    for (int point = PASS; point < board_points(&game->board); point++) {
        /* To the solver, a move outside the zone is a pass. */
        if (game_check(game, BLACK, point).legality != MOVE_LEGAL ||
            (point != PASS && !puzzle_is_chase(puzzle) && puzzle->zone.wall[point] != EMPTY))
            continue;
        Proof proof = puzzle_prove_move(puzzle, game, point);
        if (proof == PROOF_UNSURE || (proof == PROOF_WON && point == PASS))
            return false;
        if (proof == PROOF_LOST)
            continue;
        won++;
        PuzzleAnswer answer = puzzle_answer(puzzle, game, point);
        if (answer.result == PUZZLE_SOLVED)
            continue;
        game_play(game, point);
        game_play(game, answer.line[0]);
        if (!is_sound_from(puzzle, game))
            return false;
        game_rewind(game, game->move_count - 2);
    }
    return won > 0;
}

bool puzzle_is_sound(const Puzzle *puzzle) {
    Game game;
    puzzle_start(puzzle, &game);
    return is_sound_from(puzzle, &game);
}
