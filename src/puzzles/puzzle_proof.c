#include "puzzles/puzzle_proof.h"

#include "tactics/graph.h"
#include "tactics/solver.h"

enum { CHASE_NODES = 30000 };

Aim aim_of(const Puzzle *puzzle) {
    Vitality life = puzzle_owner(puzzle) == BLACK ? VITALITY_ALIVE : VITALITY_KO;
    if (puzzle->task == TASK_RESCUE)
        life = VITALITY_KO;
    if (puzzle->task == TASK_SEKI || puzzle->task == TASK_ATTACK)
        life = VITALITY_SEKI;
    return (Aim){puzzle, life, puzzle->margin};
}

Aim aim_at_life(const Puzzle *puzzle, Vitality life) {
    return (Aim){puzzle, puzzle_owner(puzzle) == WHITE ? life : (Vitality)(life + 1)};
}

Point puzzle_ko_in(const Game *game) {
    Point last = game_recent_point(game, 0);
    Neighbours around = last >= 0 ? neighbours_of(PUZZLE_SIZE, last) : (Neighbours){0};
    for (int i = 0; i < around.count; i++) {
        Verdict verdict = game_check(game, game_to_move(game), around.at[i]);
        if (verdict.legality == MOVE_REPEATS && verdict.repeats == game->move_count - 1)
            return around.at[i];
    }
    return NO_POINT;
}

Chase puzzle_chase(const Puzzle *puzzle, const Game *game, int quiet_moves) {
    return (Chase){puzzle->target, game_to_move(game), puzzle_ko_in(game), quiet_moves,
                   .nodes = CHASE_NODES};
}

static Answer ask(const Puzzle *puzzle, const Game *game, Question question) {
    question.to_move = game_to_move(game);
    question.target = puzzle->target;
    question.ko = puzzle_ko_in(game);
    return solve(&game->board, &puzzle->zone, &question, &(int){SOLVER_NODES});
}

/* A chase that depends on a ko has no answer. */
static Answer escapes(const Puzzle *puzzle, const Game *game) {
    if (game->board.stone[puzzle->target] != puzzle_owner(puzzle))
        return ANSWER_NO;
    Chase chase = puzzle_chase(puzzle, game, PUZZLE_QUIET_MOVES);
    if (chase_read(&game->board, &chase, NULL) == FATE_CAPTURED)
        return ANSWER_NO;
    chase.attacker_wins_kos = true;
    return chase_read(&game->board, &chase, NULL) == FATE_SURVIVES ? ANSWER_YES : ANSWER_UNKNOWN;
}

/* Whether the marked stones get `life`, or better. */
static Answer reaches(const Puzzle *puzzle, const Game *game, Vitality life) {
    Colour owner = puzzle_owner(puzzle);
    if (game->board.stone[puzzle->target] != owner)
        return ANSWER_NO;
    if (life == VITALITY_ALIVE)
        return ask(puzzle, game, (Question){GOAL_SECURE, owner});
    Question capture = {GOAL_CAPTURE, opponent(owner), .prover_wins_kos = life == VITALITY_SEKI};
    Answer captured = ask(puzzle, game, capture);
    if (captured == ANSWER_UNKNOWN)
        return ANSWER_UNKNOWN;
    return captured == ANSWER_YES ? ANSWER_NO : ANSWER_YES;
}

Vitality puzzle_life(const Puzzle *puzzle, const Game *game) {
    for (Vitality life = VITALITY_KO; life <= VITALITY_ALIVE; life++) {
        Answer answer = reaches(puzzle, game, life);
        if (answer != ANSWER_YES)
            return answer == ANSWER_NO ? (Vitality)(life - 1) : VITALITY_UNKNOWN;
    }
    return VITALITY_ALIVE;
}

bool puzzle_is_secure(const Puzzle *puzzle, const Board *board) {
    Graph graph;
    Stones stones;
    Colour owner = puzzle_owner(puzzle);
    return board->stone[puzzle->target] == owner &&
           graph_build(board, &puzzle->zone, puzzle->target, &graph, &stones) &&
           (graph_secure(&graph, &stones, owner) & graph.target);
}

/* Either result must hold whoever wins the kos. */
static Proof prove_margin(Aim aim, const Game *game) {
    if (ask(aim.puzzle, game, (Question){GOAL_POINTS, WHITE, .margin = 1 - aim.margin}) ==
        ANSWER_YES)
        return PROOF_LOST;
    Answer answer = ask(aim.puzzle, game, (Question){GOAL_POINTS, BLACK, .margin = aim.margin});
    return answer == ANSWER_YES ? PROOF_WON : PROOF_UNSURE;
}

Proof aim_prove(Aim aim, const Game *game) {
    const Puzzle *puzzle = aim.puzzle;
    if (puzzle->task == TASK_ENDGAME)
        return prove_margin(aim, game);
    Answer saved =
        puzzle_is_chase(puzzle) ? escapes(puzzle, game) : reaches(puzzle, game, aim.life);
    if (saved == ANSWER_UNKNOWN)
        return PROOF_UNSURE;
    Colour owner = puzzle_owner(puzzle);
    return victory_of(saved == ANSWER_YES ? owner : opponent(owner));
}

Proof aim_prove_move(Aim aim, Game *game, Point move) {
    game_play_as(game, game_to_move(game), move);
    Proof proof = aim_prove(aim, game);
    game_undo(game);
    return proof;
}
