#include "scene.h"

#include <math.h>

static const float FIRM = 0.75f;

void look_at(Engine *engine, const Board *board, Colour to_move, float *ownership, float *prior) {
    Rules rules = rules_default(board->size, 0);
    Position position;
    position_from_board(&position, board, &rules, to_move);
    Evaluation evaluation;
    evaluator_run(engine_evaluator(engine, board->size), &position, (int)(board->hash % SYMMETRIES),
                  &evaluation);
    for (int point = 0; point < PUZZLE_POINTS; point++)
        ownership[point] = (float)colour_sign(to_move) * evaluation.ownership[point];
    float sum = 0;
    for (int point = 0; prior && point < PUZZLE_POINTS; point++)
        sum += prior[point] = board->stone[point] == EMPTY ? expf(evaluation.logits[point]) : 0;
    for (int point = 0; prior && point < PUZZLE_POINTS; point++)
        prior[point] /= sum;
}

void scene_read(Scene *scene, Engine *engine, const Board *board) {
    scene->engine = engine;
    scene->board = *board;
    look_at(engine, board, BLACK, scene->if_first[BLACK], scene->prior[BLACK]);
    look_at(engine, board, WHITE, scene->if_first[WHITE], scene->prior[WHITE]);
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
    float ownership[PUZZLE_POINTS];
    look_at(scene->engine, &after, WHITE, ownership, NULL);
    return ownership[puzzle->target];
}
