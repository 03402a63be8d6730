/* Plays out every line that the learner could take, to see that each is proved. */
#include "puzzles/puzzle_proof.h"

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
