/* Inside the lessons: a position of a step that the exact solver reads, and the moves in play. */
#pragma once

#include "lessons/exercise.h"
#include "tactics/solver.h"

typedef struct {
    const Exercise *exercise;
    Board board;
    Colour to_move;
    Point ko; /* what the side to move may not retake at once; or NO_POINT */
} Local;

/* `game` is the exercise's own, or one played on from it. */
Local local_of(const Exercise *exercise, const Game *game);

/* After a legal move or PASS. */
Local local_after(const Local *local, Point point);

/* Lists the legal moves in play for the side to move in `game`, the most natural first, and returns
 * how many. `moves` has room for MAX_POINTS. */
int local_moves(const Local *local, const Game *game, Point *moves);

/* Fills in the question's turn and ko. The tests see to it that the solver always knows. */
bool local_proves(const Local *local, Question question);

/* Whether the chain of `stone` has joined a wall. */
bool local_is_joined(const Local *local, Point stone);

/* Whether the chain of `stone` is pass-alive. */
bool local_has_two_eyes(const Local *local, Point stone);
