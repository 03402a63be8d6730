#include "scene.h"

#include <math.h>

static const float FIRM = 0.75f;

static void look(Engine *engine, const Board *board, Colour to_move, float *ownership,
                 float *prior) {
    Rules rules = rules_default(board->size, 0);
    Position position;
    position_from_board(&position, board, &rules, to_move);
    Evaluation evaluation;
    evaluator_run(engine_evaluator(engine), &position, (int)(board->hash % SYMMETRIES),
                  &evaluation);
    for (int point = 0; point < POINTS; point++)
        ownership[point] = (float)colour_sign(to_move) * evaluation.ownership[point];
    float sum = 0;
    for (int point = 0; prior && point < POINTS; point++)
        sum += prior[point] = board->stone[point] == EMPTY ? expf(evaluation.logits[point]) : 0;
    for (int point = 0; prior && point < POINTS; point++)
        prior[point] /= sum;
}

void scene_read(Scene *scene, Engine *engine, const Board *board) {
    scene->engine = engine;
    scene->board = *board;
    look(engine, board, BLACK, scene->if_first[BLACK], scene->prior[BLACK]);
    look(engine, board, WHITE, scene->if_first[WHITE], scene->prior[WHITE]);
}

void scene_swap(Scene *scene) {
    Scene old = *scene;
    for (int point = 0; point < POINTS; point++) {
        if (old.board.stone[point] != EMPTY)
            old.board.stone[point] = opponent(old.board.stone[point]);
        for (Colour colour = BLACK; colour <= WHITE; colour++) {
            scene->if_first[colour][point] = -old.if_first[opponent(colour)][point];
            scene->prior[colour][point] = old.prior[opponent(colour)][point];
        }
    }
    board_arrange(&scene->board, PUZZLE_SIZE, old.board.stone);
}

Colour scene_owner(const Scene *scene, Point point) {
    if (scene->board.stone[point] != EMPTY)
        point = scene->board.head[point];
    if (scene->if_first[WHITE][point] > FIRM && scene->if_first[BLACK][point] > FIRM)
        return BLACK;
    return scene->if_first[BLACK][point] < -FIRM && scene->if_first[WHITE][point] < -FIRM ? WHITE
                                                                                          : EMPTY;
}

float scene_share_after(const Scene *scene, const Puzzle *puzzle, Point move) {
    Board after = scene->board;
    board_play(&after, BLACK, move);
    float ownership[POINTS];
    look(scene->engine, &after, WHITE, ownership, NULL);
    return ownership[puzzle->target];
}

bool find_answers(Find *find) {
    const Puzzle *puzzle = &find->puzzle;
    Game game;
    puzzle_start(puzzle, &game);
    find->answer_count = 0;
    if (puzzle_prove_move(puzzle, &game, PASS) != PROOF_LOST ||
        puzzle_prove(puzzle, &game) != PROOF_WON)
        return false;
    for (int point = 0; point < POINTS; point++) {
        if (puzzle->zone.wall[point] != EMPTY ||
            game_check(&game, BLACK, point).legality != MOVE_LEGAL)
            continue;
        Proof proof = puzzle_prove_move(puzzle, &game, point);
        if (proof == PROOF_UNSURE || (proof == PROOF_WON && find->answer_count == MOST_ANSWERS))
            return false;
        if (proof == PROOF_WON)
            find->answers[find->answer_count++] = point;
    }
    return find->answer_count > 0;
}

bool is_answer(const Find *find, Point point) {
    for (int i = 0; i < find->answer_count; i++)
        if (find->answers[i] == point)
            return true;
    return false;
}

float answer_prior(const Scene *scene, const Find *find) {
    float prior = 0;
    for (int i = 0; i < find->answer_count; i++)
        prior += scene->prior[BLACK][find->answers[i]];
    return prior;
}

static bool wall_holds(const Puzzle *puzzle, Point stone) {
    Colour colour = puzzle->board.stone[stone];
    uint8_t stones[POINTS];
    for (int point = 0; point < POINTS; point++) {
        bool is_filled = puzzle->zone.wall[point] == EMPTY;
        stones[point] = is_filled ? opponent(colour) : puzzle->board.stone[point];
    }
    Board filled;
    board_arrange(&filled, PUZZLE_SIZE, stones);
    /* The filling stones may have no liberties of their own, which must not count against them. */
    for (int point = 0; point < POINTS; point++)
        if (puzzle->zone.wall[point] == EMPTY)
            filled.liberties[filled.head[point]] = POINTS;
    return puzzle->zone.wall[stone] == colour && chain_liberties(&filled, stone) >= 2 &&
           !ladder_catches(&filled, stone, opponent(colour), NULL);
}

bool walls_hold(const Puzzle *puzzle) {
    for (int point = 0; point < POINTS; point++) {
        Neighbours around = neighbours_of(PUZZLE_SIZE, point);
        for (int i = 0; puzzle->zone.wall[point] == EMPTY && i < around.count; i++)
            if (puzzle->zone.wall[around.at[i]] != EMPTY &&
                puzzle->board.stone[around.at[i]] != EMPTY && !wall_holds(puzzle, around.at[i]))
                return false;
    }
    return true;
}
