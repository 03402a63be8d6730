#include "puzzles/collection.h"

#include "base/text.h"
#include "puzzles/puzzle_text.h"

/* The build quotes the lines of puzzles.txt. */
static const char *const LINES[] = {
#include "puzzles.inc"
};

int puzzle_count(void) {
    return COUNT_OF(LINES);
}

bool puzzle_at(int index, Puzzle *puzzle) {
    return index >= 0 && index < puzzle_count() && puzzle_parse(LINES[index], puzzle);
}
