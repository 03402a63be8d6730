/* A position in which to look for puzzles, with Black to move, and what the network makes of it. */
#pragma once

#include "engine/engine.h"
#include "puzzles/puzzle_proof.h"

typedef struct {
    Engine *engine;
    Board board;
    float if_first[COLOURS][PUZZLE_POINTS]; /* ownership, +1 Black's, if that Colour moves first */
    float prior[COLOURS][PUZZLE_POINTS];    /* of each Colour's moves */
} Scene;

/* One evaluation. `ownership` is +1 for Black's; `prior` may be NULL. */
void look_at(Engine *engine, const Board *board, Colour to_move, float *ownership, float *prior);

void scene_read(Scene *scene, Engine *engine, const Board *board);

/* The Colour that keeps `point` whoever moves first; or EMPTY. */
Colour scene_owner(const Scene *scene, Point point);

/* Black's share of the marked stones after a move, in the network's view: -1 to 1. */
float scene_share_after(const Scene *scene, const Puzzle *puzzle, Point move);
