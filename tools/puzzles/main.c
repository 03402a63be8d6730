/* mine_puzzles SEED GAMES: plays games between the weaker rungs, and prints the best puzzles in
 * them as lines for src/puzzles/puzzles.txt. */
#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"
#include "collection.h"
#include "judge/status.h"
#include "variation.h"

/* Chases and endgames are plentiful, so only some games are searched for them. A chase is clearest
 * early in a game. */
enum { FIRST_CHASE = 10, LAST_CHASE = 30, GAMES_TO_A_CHASE = 3, GAMES_TO_AN_ENDGAME = 7 };
enum { LAST_MOVE = 90, STRONGEST_RUNG = 4, VARIATIONS = 40 };

typedef struct {
    Engine *engine;
    Collection *collection;
    Random random;
    int game;
} Miner;

/* A chain is worth a look if the first move changes its ownership by this much. */
static const float AT_STAKE = 0.8f;

/* At how many places an empty point of the zone meets territory rather than a stone. */
static int leaks_at(const Puzzle *puzzle, Point point) {
    Neighbours around = neighbours_of(PUZZLE_SIZE, point);
    int leaks = 0;
    for (int i = 0; puzzle->zone.wall[point] == EMPTY && i < around.count; i++)
        leaks +=
            puzzle->zone.wall[around.at[i]] != EMPTY && puzzle->board.stone[around.at[i]] == EMPTY;
    return leaks;
}

/* Few stones, a closed zone, one answer, and more than a single stone to care about. */
static float clutter_of(const Find *find) {
    const Puzzle *puzzle = &find->puzzle;
    float clutter = 12.0f * (float)find->answer_count;
    for (int point = 0; point < POINTS; point++) {
        if (puzzle->board.stone[point] == EMPTY) {
            clutter += 2.0f * (float)leaks_at(puzzle, point);
            continue;
        }
        bool distracts = chain_liberties(&puzzle->board, point) == 1;
        clutter += distracts && !puzzle_is_chase(puzzle) ? 3.0f : 1.0f;
    }
    bool is_single = puzzle->target >= 0 && chain_length(&puzzle->board, puzzle->target) == 1;
    return clutter + (is_single ? 8.0f : 0.0f);
}

static void offer(Miner *miner, Find *find) {
    find->game = miner->game;
    find->clutter = clutter_of(find);
    collection_offer(miner->collection, find);
}

static void mine_scene(Miner *miner, const Scene *scene, bool chases) {
    Find find;
    for (int head = 0; head < POINTS; head++) {
        if (scene->board.stone[head] == EMPTY || scene->board.head[head] != head ||
            scene->if_first[BLACK][head] - scene->if_first[WHITE][head] < AT_STAKE)
            continue;
        if (chases ? mine_chase(scene, head, &find) : mine_enclosure(scene, head, &find))
            offer(miner, &find);
    }
    if (!chases && miner->game % GAMES_TO_AN_ENDGAME == 0 && mine_endgame(scene, &find))
        offer(miner, &find);
}

/* With either side to move. */
static void mine_position(Miner *miner, const Board *board, bool chases) {
    Scene scene;
    scene_read(&scene, miner->engine, board);
    mine_scene(miner, &scene, chases);
    scene_swap(&scene);
    mine_scene(miner, &scene, chases);
}

/* In a game, a fight is seldom walled in while it is still undecided. At the end all of them are,
 * and taking back a few stones opens one again. */
static void mine_ending(Miner *miner, const Game *game) {
    Status status;
    status_read(engine_evaluator(miner->engine), game, &status);
    uint8_t stones[POINTS];
    for (int point = 0; point < POINTS; point++)
        stones[point] = status.dead[point] ? EMPTY : game->board.stone[point];
    Board end, varied;
    board_arrange(&end, PUZZLE_SIZE, stones);
    for (int i = 0; i < VARIATIONS; i++) {
        if (vary_border(&end, &miner->random, &varied))
            mine_position(miner, &varied, false);
        for (int j = 0; j < 4; j++)
            if (vary_eye_space(&end, &miner->random, &varied))
                mine_position(miner, &varied, false);
    }
}

static void mine_game(Miner *miner) {
    Rules rules = rules_default(PUZZLE_SIZE, 0);
    Game game;
    game_init(&game, &rules);
    Strength strength = {.rung = RUNG_LOWEST + miner->game % STRONGEST_RUNG};
    while (game.move_count < LAST_MOVE && game_passes(&game) == 0) {
        if (game.move_count >= FIRST_CHASE && game.move_count <= LAST_CHASE &&
            miner->game % GAMES_TO_A_CHASE == 0)
            mine_position(miner, &game.board, true);
        game_play(&game, engine_move(miner->engine, &game, game_to_move(&game), strength, 0).point);
    }
    mine_ending(miner, &game);
}

int main(int argc, char **argv) {
    EngineSettings settings = {.threads = 1};
    int games;
    if (argc != 3 || !text_to_uint64(argv[1], &settings.seed) || !text_to_int(argv[2], &games)) {
        fputs("usage: mine_puzzles SEED GAMES\n", stderr);
        return 2;
    }
    Error error = {"out of memory"};
    Engine *engine = engine_new(&settings, &error);
    Collection *collection = collection_new();
    Buffer text = {.failed = !engine || !collection};
    for (Miner miner = {engine, collection, {settings.seed}}; miner.game < games && !text.failed;
         miner.game++)
        mine_game(&miner);
    if (!text.failed)
        collection_write(collection, &text);
    int status = text.failed;
    if (text.failed)
        fprintf(stderr, "mine_puzzles: %s\n", error.text);
    fputs(buffer_text(&text), stdout);
    buffer_free(&text);
    free(collection);
    engine_free(engine);
    return status;
}
