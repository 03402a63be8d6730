/* The values of src/rules as the page takes them. */
#pragma once

#include "wasm/calls.h"

PointList page_points(const Point *points, int count);

/* The points of the board that are set. */
PointList page_point_set(const bool *set, int size);

ColourList page_stones(const Board *board);
PagePosition page_position(const Game *game);

/* Absent while the game goes on, and for a legal move. */
OptionalOutcome page_outcome(Outcome outcome);
OptionalRefusal page_refusal(Verdict verdict);

/* A stone without liberties, which only setting up can leave; or NO_POINT. */
Point breathless_stone(const Board *board);
