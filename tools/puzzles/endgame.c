/* Endgame puzzles. The zone is all that is still open on the board, with a rim of territory; the
 * search, which sees the whole board, must then agree with the solver about every move in it. */
#include <math.h>

#include "find.h"
#include "puzzles/puzzle_play.h"

enum { FEWEST_OPEN = 4, MOST_EMPTY = 11, MOST_DEAD = 2, LEAST_WORTH = 4, CHECK_VISITS = 24 };

/* Opens the undecided points and their empty neighbours. Returns how many empty points that is, or
 * 0 if the position is unfit. */
static int open_zone(const Scene *scene, Zone *zone) {
    const Board *board = &scene->board;
    int open = 0, empty = 0, dead = 0;
    for (int point = 0; point < PUZZLE_POINTS; point++) {
        Colour owner = scene_owner(scene, point);
        Neighbours around = neighbours_of(PUZZLE_SIZE, point);
        bool is_empty = board->stone[point] == EMPTY;
        zone->wall[point] = owner;
        for (int i = 0; is_empty && i < around.count; i++)
            if (scene_owner(scene, around.at[i]) != owner)
                zone->wall[point] = EMPTY;
        open += owner == EMPTY;
        empty += is_empty && zone->wall[point] == EMPTY;
        dead += !is_empty && owner != board->stone[point];
    }
    return open >= FEWEST_OPEN && empty <= MOST_EMPTY && dead <= MOST_DEAD ? empty : 0;
}

/* Sets the margin to the most that Black can force; false if that cannot be proved. */
static bool find_margin(Puzzle *puzzle, const Game *game, int guess) {
    puzzle->margin = guess;
    Proof proof = aim_prove(aim_of(puzzle), game);
    int step = proof == PROOF_WON ? 1 : -1;
    for (Proof first = proof; proof == first && proof != PROOF_UNSURE;
         proof = aim_prove(aim_of(puzzle), game))
        puzzle->margin += step;
    puzzle->margin -= step > 0;
    return proof != PROOF_UNSURE;
}

static int guess_margin(const Scene *scene, const Zone *zone, Colour first) {
    float margin = 0;
    for (int point = 0; point < PUZZLE_POINTS; point++)
        margin += zone->wall[point] == EMPTY ? scene->if_first[first][point] : 0;
    return (int)lroundf(margin);
}

bool endgame_is_sensible(const Scene *scene, const Find *find) {
    Game game;
    puzzle_start(&find->puzzle, &game);
    Search *search = engine_search(scene->engine);
    search_start(search, &game, BLACK);
    search_run(search, engine_evaluator(scene->engine, search_board_size(search)), 1, NULL);
    float worst_right = INFINITY, best_wrong = -INFINITY;
    for (int point = 0; point < PUZZLE_POINTS; point++) {
        if ((find->puzzle.zone.wall[point] != EMPTY && scene->prior[BLACK][point] < 0.02f) ||
            game_check(&game, BLACK, point).legality != MOVE_LEGAL)
            continue;
        float lead =
            search_probe(search, engine_evaluator(scene->engine, search_board_size(search)), point,
                         CHECK_VISITS)
                .estimate.lead;
        if (is_answer(&find->answers, point))
            worst_right = fminf(worst_right, lead);
        else
            best_wrong = fmaxf(best_wrong, lead);
    }
    return worst_right > best_wrong + 0.8f;
}

bool propose_endgame(const Scene *scene, Puzzle *puzzle) {
    *puzzle = (Puzzle){.task = TASK_ENDGAME, .board = scene->board, .target = NO_POINT};
    int empty = open_zone(scene, &puzzle->zone);
    int guess = guess_margin(scene, &puzzle->zone, BLACK);
    Game game;
    puzzle_start(puzzle, &game);
    if (empty == 0 || guess - guess_margin(scene, &puzzle->zone, WHITE) < LEAST_WORTH ||
        weak_wall(puzzle) != NO_POINT || !find_margin(puzzle, &game, guess))
        return false;
    puzzle->line[0] = winning_move(aim_of(puzzle), &game);
    return puzzle->line[0] != NO_POINT;
}
