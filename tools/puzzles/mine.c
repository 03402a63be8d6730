/* mine_puzzles FIRST LAST SHELF FINDS: plays the games with those numbers, and appends the puzzles
 * in them to the file FINDS, until that has SHELF of a motif and length. Each is written at once,
 * so it can be stopped at any time, and started again from the next game. */
#include <math.h>
#include <stdlib.h>

#include "base/text.h"
#include "shelves.h"
#include "tactics/eye.h"
#include "variation.h"

enum { LOOSE_OPENING = 6, FIRST_CHASE = 10, LAST_CHASE = 50, LAST_MOVE = 80, FEW_UNDECIDED = 2 };
enum { CHASE_VARIATIONS = 6, FIGHT_VARIATIONS = 600, ENDGAME_VARIATIONS = 60, GAMES_TO_A_NET = 3 };

typedef struct {
    Engine *engine;
    Shelves *shelves;
    int shelf;
    FILE *out;
    int game;
    Random random;
} Miner;

static bool has_room(const Miner *miner, const Find *find) {
    return shelves_count_alike(miner->shelves, &find->puzzle) < miner->shelf &&
           !shelves_have_sibling(miner->shelves, find);
}

static bool is_sensible(const Miner *miner, const Find *find) {
    Scene scene;
    scene_read(&scene, miner->engine, &find->puzzle.board);
    return find->puzzle.task == TASK_ENDGAME ? endgame_is_sensible(&scene, find)
                                             : fight_is_sensible(&scene, find);
}

static void consider(Miner *miner, Find *find) {
    Puzzle *puzzle = &find->puzzle;
    find->game = miner->game;
    if ((puzzle->task == TASK_CAPTURE && !has_room(miner, find)) ||
        shelves_have_shape(miner->shelves, puzzle) || !shelves_try(miner->shelves, find))
        return;
    Game game;
    puzzle_start(puzzle, &game);
    if (!find_answers(puzzle, &game, puzzle->task == TASK_RACE ? 2 : 1, &find->answers) ||
        !is_answer(&find->answers, puzzle->line[0]))
        return;
    find_line(miner->engine, puzzle);
    if (!has_room(miner, find) || !is_sensible(miner, find))
        return;
    int moves = puzzle->moves;
    if (!settle_line(puzzle) || !has_room(miner, find) ||
        (puzzle->task == TASK_SEKI && puzzle->moves != moves))
        return;
    uint64_t hash = scramble(puzzle->board.hash + puzzle->task);
    snprintf(puzzle->id, sizeof puzzle->id, "%08x", (unsigned)(hash >> 32));
    shelves_add(miner->shelves, find);
    find_write(find, miner->out);
}

/* Escapes and endgames have one motif each, so it is known beforehand when there are enough. */
static bool wants(const Miner *miner, Task task) {
    return shelves_count_task(miner->shelves, task) < 2 * miner->shelf;
}

/* For either side. */
static void mine_chases(Miner *miner, const Board *position, int quiet_moves) {
    Board sides[] = {*position, swapped(position)};
    Find find;
    for (const Board *board = sides; board < sides + COUNT_OF(sides); board++) {
        for (int head = 0; head < PUZZLE_POINTS; head++) {
            if (board->stone[head] == EMPTY || board->head[head] != head)
                continue;
            bool is_wanted =
                board->stone[head] == WHITE || (quiet_moves > 0 && wants(miner, TASK_ESCAPE));
            /* Looking for a net takes long, and is seldom of use with three liberties. */
            if (is_wanted && chain_liberties(board, head) <= 2 &&
                propose_chase(board, head, quiet_moves, &find.puzzle))
                consider(miner, &find);
        }
    }
}

static void mine_middle(Miner *miner, const Board *board) {
    mine_chases(miner, board, miner->game % GAMES_TO_A_NET == 0 ? PUZZLE_QUIET_MOVES : 0);
    Board varied;
    for (int i = 0; i < CHASE_VARIATIONS; i++)
        if (vary_contact(board, &miner->random, &varied))
            mine_chases(miner, &varied, 0);
}

/* The chains that a variation has touched, for either side. */
static void mine_fights(Miner *miner, const Board *end, const Board *varied, const bool *firm) {
    bool touched[PUZZLE_POINTS] = {0}, still_firm[PUZZLE_POINTS];
    for (int point = 0; point < PUZZLE_POINTS; point++) {
        Neighbours around = neighbours_of(PUZZLE_SIZE, point);
        bool is_changed = varied->stone[point] != end->stone[point];
        still_firm[point] = firm[point] && !is_changed;
        for (int i = 0; is_changed && i < around.count; i++)
            if (varied->stone[around.at[i]] != EMPTY)
                touched[varied->head[around.at[i]]] = true;
    }
    Board sides[] = {*varied, swapped(varied)};
    Find find;
    for (int head = 0; head < PUZZLE_POINTS; head++)
        for (int side = 0; touched[head] && side < COUNT_OF(sides); side++)
            if (propose_enclosure(&sides[side], still_firm, head, &find.puzzle))
                consider(miner, &find);
}

static void mine_endgames(Miner *miner, const Board *end) {
    Board varied;
    Scene scene;
    Find find;
    for (int i = 0; i < ENDGAME_VARIATIONS && wants(miner, TASK_ENDGAME); i++) {
        if (!vary_border(end, &miner->random, &varied))
            continue;
        scene_read(&scene, miner->engine, &varied);
        if (propose_endgame(&scene, &find.puzzle))
            consider(miner, &find);
    }
}

/* In a game, a fight is seldom walled in while it is still undecided. At the end all of them are,
 * and changing a few stones opens one again. */
static void mine_ending(Miner *miner, const Board *last) {
    Scene scene;
    scene_read(&scene, miner->engine, last);
    uint8_t stones[PUZZLE_POINTS];
    bool firm[PUZZLE_POINTS];
    for (int point = 0; point < PUZZLE_POINTS; point++) {
        Colour stone = last->stone[point];
        firm[point] = stone != EMPTY && scene_owner(&scene, point) == stone;
        bool is_dead = stone != EMPTY && scene_owner(&scene, point) == opponent(stone);
        stones[point] = is_dead && chain_length(last, point) < 3 ? EMPTY : stone;
    }
    Board end, varied;
    board_arrange(&end, PUZZLE_SIZE, stones);
    mine_endgames(miner, &end);
    for (int i = 0; i < FIGHT_VARIATIONS; i++)
        if ((i % 16 == 0 ? vary_border : vary_eye_space)(&end, &miner->random, &varied))
            mine_fights(miner, &end, &varied, firm);
}

static bool is_settled(const Board *board, const Evaluation *evaluation) {
    int undecided = 0;
    for (int point = 0; point < PUZZLE_POINTS; point++)
        undecided += board->stone[point] == EMPTY && fabsf(evaluation->ownership[point]) < 0.8f;
    return undecided <= FEW_UNDECIDED;
}

/* The network's choice, blurred by `heat` so that there are mistakes to punish. A loose opening
 * scatters the stones into several groups. */
static Point choose_move(Miner *miner, const Game *game, float heat) {
    Colour colour = game_to_move(game);
    Position position;
    position_init(&position, game, colour);
    Evaluation evaluation;
    evaluator_run(engine_evaluator(miner->engine, position.board.size), &position,
                  random_below(&miner->random, SYMMETRIES), &evaluation);
    Point best = PASS;
    float best_score = -INFINITY, top = -INFINITY;
    for (int point = 0; point < PUZZLE_POINTS; point++) {
        if (!position_is_legal(&position, point) || is_true_eye(&game->board, colour, point))
            continue;
        bool is_loose = game->move_count < LOOSE_OPENING && point_line(PUZZLE_SIZE, point) > 1;
        float logit = is_loose ? 10 : evaluation.logits[point];
        float score = logit / heat - logf(-logf(random_unit(&miner->random)));
        top = fmaxf(top, logit);
        if (score > best_score)
            best = point, best_score = score;
    }
    return evaluation.pass_logit > top || is_settled(&game->board, &evaluation) ? PASS : best;
}

static void mine_game(Miner *miner) {
    Rules rules = rules_default(PUZZLE_SIZE, 0);
    Game game;
    game_init(&game, &rules);
    miner->random = (Random){scramble(miner->game)};
    float heat = 0.8f + 0.6f * random_unit(&miner->random);
    while (game.move_count < LAST_MOVE && game_passes(&game) == 0) {
        if (game.move_count >= FIRST_CHASE && game.move_count <= LAST_CHASE)
            mine_middle(miner, &game.board);
        game_play(&game, choose_move(miner, &game, heat));
    }
    mine_ending(miner, &game.board);
}

int main(int argc, char **argv) {
    Miner miner = {0};
    int last;
    if (argc != 5 || !text_to_int(argv[1], &miner.game) || !text_to_int(argv[2], &last) ||
        !text_to_int(argv[3], &miner.shelf)) {
        fputs("usage: mine_puzzles FIRST LAST SHELF FINDS\n", stderr);
        return 2;
    }
    if (!(miner.out = fopen(argv[4], "a+"))) {
        perror(argv[4]);
        return 1;
    }
    Error error = {"out of memory"};
    miner.engine = engine_new(&(EngineSettings){.threads = 1}, &error);
    miner.shelves = shelves_new();
    bool is_ready = miner.engine && miner.shelves;
    if (!is_ready)
        fprintf(stderr, "mine_puzzles: %s\n", error.text);
    for (Find find; is_ready && find_read(miner.out, &find);)
        shelves_add(miner.shelves, &find);
    for (; is_ready && miner.game <= last; miner.game++)
        mine_game(&miner);
    free(miner.shelves);
    engine_free(miner.engine);
    return fclose(miner.out) != 0 || !is_ready;
}
