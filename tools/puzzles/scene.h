/* A position in which to look for puzzles, with Black to move, and what the network makes of it. */
#pragma once

#include "engine/engine.h"
#include "puzzles/puzzle_proof.h"

enum { POINTS = PUZZLE_SIZE * PUZZLE_SIZE, MOST_ANSWERS = 2 };

typedef struct {
    Engine *engine;
    Board board;
    float if_first[COLOURS][POINTS]; /* ownership, +1 Black's, if that Colour moves first */
    float prior[COLOURS][POINTS];    /* of each Colour's moves */
} Scene;

/* A puzzle that might go into the collection. */
typedef struct {
    Puzzle puzzle;
    int answer_count;
    Point answers[MOST_ANSWERS];
    int game;      /* that it comes from */
    float clutter; /* the clearest are chosen */
} Find;

void scene_read(Scene *scene, Engine *engine, const Board *board);

/* Exchanges Black and White. */
void scene_swap(Scene *scene);

/* The Colour that keeps `point` whoever moves first; or EMPTY. */
Colour scene_owner(const Scene *scene, Point point);

/* Black's share of the marked stones after a move, in the network's view: -1 to 1. */
float scene_share_after(const Scene *scene, const Puzzle *puzzle, Point move);

/* Fills in the right first moves. False if there are none or too many, or if a move is unproved. */
bool find_answers(Find *find);
bool is_answer(const Find *find, Point point);

/* How readily the network thinks of a right move: 0 to 1. */
float answer_prior(const Scene *scene, const Find *find);

/* Whether the chains around the zone stand even with all their liberties inside it filled. */
bool walls_hold(const Puzzle *puzzle);

/* Each makes a graded puzzle of the scene, if it holds a good one. */
bool mine_chase(const Scene *scene, Point target, Find *find);
bool mine_enclosure(const Scene *scene, Point target, Find *find);
bool mine_endgame(const Scene *scene, Find *find);
