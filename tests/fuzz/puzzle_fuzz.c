/* For libFuzzer: a line is either no puzzle, or one that is marked and written back the same. */
#include <string.h>

#include "fuzz/fuzz.h"
#include "puzzles/puzzle_marks.h"
#include "puzzles/puzzle_text.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    Buffer line = {0}, once = {0}, twice = {0};
    buffer_append(&line, bytes, length);
    Puzzle puzzle;
    if (puzzle_parse(buffer_text(&line), &puzzle)) {
        PuzzleMark marks[PUZZLE_POINTS];
        puzzle_marks(&puzzle, marks);
        puzzle_format(&puzzle, &once);
        require(puzzle_parse(buffer_text(&once), &puzzle));
        puzzle_format(&puzzle, &twice);
        require(strcmp(once.bytes, twice.bytes) == 0);
    }
    buffer_free(&line);
    buffer_free(&once);
    buffer_free(&twice);
    return 0;
}
