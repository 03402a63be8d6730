/* rate_puzzles < FINDS: prints the puzzles as lines of puzzles.txt. One that has no rating gets
 * that at which the rungs, by their own ratings, would be expected to solve it as often as they do.
 */
#include <string.h>

#include "player/attention.h"
#include "puzzles/puzzle_text.h"
#include "rating/glicko.h"
#include "rating/rungs.h"
#include "shelves.h"

/* The rungs above this one solve nearly everything, and take long over it. */
enum { TOP_RUNG = 12, GLANCING_TRIES = 24, SEARCHING_TRIES = 2, CHASE_REACH = 3 };
enum { EASIEST = 200, HARDEST = 2600, ROUNDED_TO = 10 };

typedef struct {
    Engine *engine;
    Random random;
    const Puzzle *puzzle;
    Game game; /* before one of Black's moves in the main line */
    Restriction restriction;
    Proof proofs[PUZZLE_POINTS]; /* of the moves tried there */
} Examiner;

/* A rung is not told the task, so it is kept to the place, as a learner is by the marks. */
static bool is_in_sight(const Puzzle *puzzle, const Game *game, Point point) {
    if (!puzzle_is_chase(puzzle))
        return puzzle_covers(puzzle, point);
    Point stones[MAX_POINTS];
    int length = chain_list_stones(&game->board, puzzle->target, stones);
    for (int i = 0; i < length; i++)
        if (point_distance(PUZZLE_SIZE, point, stones[i]) <= CHASE_REACH)
            return true;
    return point == puzzle->line[game->move_count];
}

static void set_step(Examiner *examiner) {
    memset(examiner->proofs, 0, sizeof examiner->proofs);
    for (int point = PASS; point < PUZZLE_POINTS; point++)
        examiner->restriction.until[BLACK][point - PASS] =
            point == PASS || !is_in_sight(examiner->puzzle, &examiner->game, point);
}

static bool is_right(Examiner *examiner, Point point) {
    if (point == PASS)
        return false;
    Proof *proof = &examiner->proofs[point];
    if (*proof == PROOF_UNSURE)
        *proof = aim_prove_move(aim_of(examiner->puzzle), &examiner->game, point);
    return *proof == PROOF_WON;
}

static int think(Examiner *examiner, int visits, Candidate *candidates) {
    Search *search = engine_search(examiner->engine);
    search_restrict(search, &examiner->restriction);
    search_start_agreed(search, &examiner->game, BLACK);
    search_run(search, engine_evaluator(examiner->engine, search_board_size(search)), visits, NULL);
    return search_candidates(search, candidates, PUZZLE_POINTS + 1);
}

/* How often the rung finds a right move in this step. */
static double chance_of(Examiner *examiner, Rung rung) {
    Candidate found[PUZZLE_POINTS + 1], noticed[PUZZLE_POINTS + 1];
    int tries = rung.attention > 0 ? GLANCING_TRIES : SEARCHING_TRIES, right = 0, count = 0;
    for (int i = 0; i < tries; i++) {
        if (i == 0 || rung.attention == 0)
            count = think(examiner, rung.visits, found);
        memcpy(noticed, found, count * sizeof *found);
        if (rung.attention > 0)
            attention_reorder(&examiner->game, BLACK, rung, &examiner->random, noticed, count);
        right += is_right(examiner, noticed[0].point);
    }
    return (double)right / tries;
}

/* How many of the rungs solve it, on average. */
static double count_solvers(Examiner *examiner) {
    const Puzzle *puzzle = examiner->puzzle;
    double chances[TOP_RUNG + 1], solvers = 0;
    puzzle_start(puzzle, &examiner->game);
    for (int move = 0; move < puzzle->moves; move++) {
        set_step(examiner);
        for (int rung = RUNG_LOWEST; rung <= TOP_RUNG && move % 2 == 0; rung++)
            chances[rung] = (move > 0 ? chances[rung] : 1) * chance_of(examiner, rung_at(rung));
        game_play(&examiner->game, puzzle->line[move]);
    }
    for (int rung = RUNG_LOWEST; rung <= TOP_RUNG && puzzle->moves > 0; rung++)
        solvers += chances[rung];
    return solvers;
}

static double expected_solvers(int rating) {
    double solvers = 0;
    for (int rung = RUNG_LOWEST; rung <= TOP_RUNG; rung++)
        solvers += glicko_expected(rung_rating(rung) - rating);
    return solvers;
}

static int rating_for(double solvers) {
    int rating = EASIEST;
    while (rating < HARDEST && expected_solvers(rating) > solvers)
        rating += ROUNDED_TO;
    return rating;
}

int main(void) {
    static Examiner examiner;
    static Find find;
    Error error;
    if (!(examiner.engine = engine_new(&(EngineSettings){.threads = 1}, &error))) {
        fprintf(stderr, "rate_puzzles: %s\n", error.text);
        return 1;
    }
    Buffer line = {0};
    for (; find_read(stdin, &find); buffer_clear(&line)) {
        examiner.puzzle = &find.puzzle;
        examiner.random = (Random){find.puzzle.board.hash};
        if (find.puzzle.rating == 0)
            find.puzzle.rating = rating_for(count_solvers(&examiner));
        puzzle_format(&find.puzzle, &line);
        puts(buffer_text(&line));
    }
    buffer_free(&line);
    engine_free(examiner.engine);
    return 0;
}
