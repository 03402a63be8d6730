/* Reopening a finished game, by taking back a few stones that lie close together. */
#pragma once

#include "base/random.h"
#include "rules/board.h"

/* Each returns false if the place that it happened to choose is unfit. */

/* Where Black and White meet. */
bool vary_border(const Board *end, Random *random, Board *varied);

/* Around the eyes of a group that has little room; its opponent may get a stone in too. */
bool vary_eye_space(const Board *end, Random *random, Board *varied);

/* In the middle of a game: takes back a stone where the two sides touch, or moves it by a step. */
bool vary_contact(const Board *board, Random *random, Board *varied);

/* With Black and White exchanged. */
Board swapped(const Board *board);
