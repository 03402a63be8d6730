/* Plays out every line that the learner could take, to see that each is proved. */
#include "puzzles/puzzle_answer.h"
#include "puzzles/puzzle_proof.h"

/* A puzzle that has more right moves than this, in all its lines, asks for nothing definite. */
enum { MOST_RIGHT_MOVES = 40 };

static bool is_sound_from(const Puzzle *puzzle, Game *game, int *right_moves);

static bool right_move_is_sound(const Puzzle *puzzle, Game *game, Point move, int *right_moves) {
    int before = game->move_count;
    PuzzleAnswer answer = puzzle_answer(puzzle, game, move);
    game_play(game, move);
    bool is_cut_short = answer.result == PUZZLE_SOLVED && puzzle_follows_line(puzzle, game) &&
                        game->move_count < puzzle->moves;
    for (int i = 0; i < answer.line_length; i++)
        game_play_as(game, game_to_move(game), answer.line[i]);
    bool is_sound = answer.result == PUZZLE_SOLVED ? puzzle_is_played_out(puzzle, game)
                                                   : is_sound_from(puzzle, game, right_moves);
    game_rewind(game, before);
    return is_sound && !is_cut_short;
}

static bool is_sound_from(const Puzzle *puzzle, Game *game, int *right_moves) {
    Aim aim = aim_of(puzzle);
    Point expected = puzzle_solution(puzzle, game);
    bool expected_wins = false;
    if (aim_prove_move(aim, game, PASS) != PROOF_LOST)
        return false;
    for (int point = 0; point < PUZZLE_POINTS; point++) {
        if (!puzzle_covers(puzzle, point) || game_check(game, BLACK, point).legality != MOVE_LEGAL)
            continue;
        Proof proof = aim_prove_move(aim, game, point);
        if (proof == PROOF_LOST)
            continue;
        if (proof == PROOF_UNSURE || ++*right_moves > MOST_RIGHT_MOVES ||
            !right_move_is_sound(puzzle, game, point, right_moves))
            return false;
        expected_wins |= point == expected;
    }
    return expected_wins;
}

bool puzzle_is_sound(const Puzzle *puzzle) {
    Game game;
    puzzle_start(puzzle, &game);
    /* A ko or a seki must be the best that can be had. */
    if ((puzzle_is_ko(puzzle) && puzzle_life(puzzle, &game) != VITALITY_KO) ||
        (puzzle->task == TASK_SEKI && puzzle_life(puzzle, &game) != VITALITY_SEKI))
        return false;
    return is_sound_from(puzzle, &game, &(int){0});
}
