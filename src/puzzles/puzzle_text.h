/* A puzzle as one line of puzzles.txt, whose head describes the format. */
#pragma once

#include "base/buffer.h"
#include "puzzles/puzzle.h"

bool puzzle_parse(const char *text, Puzzle *puzzle);
void puzzle_format(const Puzzle *puzzle, Buffer *out);
