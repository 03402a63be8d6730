/* Naming a solution by what happens on the board. */
#pragma once

#include "puzzles/puzzle.h"

/* Of the main line, which must be legal. */
Motif motif_of(const Puzzle *puzzle);

/* A stone of the black chain that races the marked white one: it touches it, is shut in by other
 * white stones, and is captured if White moves first. NO_POINT if there is none. */
Point puzzle_rival(const Puzzle *puzzle);
