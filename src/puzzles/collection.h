/* The puzzles of puzzles.txt, compiled in. The page fetches them in packs instead. */
#pragma once

#include "puzzles/puzzle.h"

int puzzle_count(void);

/* From the easiest up. False if there is no such puzzle. */
bool puzzle_at(int index, Puzzle *puzzle);
