/* Choosing moves in a puzzle, for both sides. Many may be equally right, and a lesson should show
 * the plainest. Each function leaves `game` as it found it, and gives NO_POINT for no such move. */
#pragma once

#include "puzzles/puzzle_proof.h"

/* Keeps the win for the side to move. */
Point winning_move(Aim aim, Game *game);

/* Whether a legal move of the losing side has to be answered. */
bool is_threat(Aim aim, Game *game, Point move);

/* A threat of the losing side. */
Point testing_move(Aim aim, Game *game);

/* The capture of the marked stones by ataris and one net, against the longest resistance. It is
 * empty if there is none. */
ChaseLine capturing_line(const Puzzle *puzzle, const Game *game);
