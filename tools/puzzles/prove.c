/* prove_puzzles: proves every puzzle of the collection again, and names those that fail. */
#include <stdio.h>

#include "puzzles/collection.h"
#include "puzzles/puzzle_answer.h"

int main(void) {
    int failed = 0;
    Puzzle puzzle;
    for (int i = 0; puzzle_at(i, &puzzle); i++) {
        if (puzzle_is_sound(&puzzle))
            continue;
        printf("%s is unsound\n", puzzle.id);
        failed++;
    }
    printf("%d of %d proved\n", puzzle_count() - failed, puzzle_count());
    return failed > 0;
}
