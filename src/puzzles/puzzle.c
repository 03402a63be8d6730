/* The collection of puzzles. */
#include "puzzles/puzzle.h"

#include <string.h>

#include "base/text.h"
#include "puzzles/puzzle_text.h"

const char *const TASK_NAMES[] = {"capture", "escape", "connect", "cut",
                                  "live",    "kill",   "endgame", NULL};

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

bool puzzle_find(const char *id, Puzzle *puzzle) {
    for (int i = 0; puzzle_at(i, puzzle); i++)
        if (strcmp(puzzle->id, id) == 0)
            return true;
    return false;
}

void puzzle_start(const Puzzle *puzzle, Game *game) {
    Rules rules = rules_default(PUZZLE_SIZE, 0);
    game_init_from(game, &rules, &puzzle->board, BLACK);
}
