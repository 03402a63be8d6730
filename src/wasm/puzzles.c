/* The puzzles, for web/src/puzzles. A puzzle is judged in the loaded game. */
#include "puzzles/puzzle.h"
#include "wasm/bridge.h"
#include "wasm/game.h"

static bool find(const char *id, Puzzle *puzzle) {
    bool found = puzzle_find(id, puzzle);
    if (!found)
        reply_failure("there is no such puzzle");
    return found;
}

WASM_EXPORT(puzzle_list, void) {
    write_puzzle_list(reply(), NULL);
}

WASM_EXPORT(puzzle_open, const char *id) {
    Puzzle puzzle;
    if (!find(id, &puzzle))
        return;
    puzzle_start(&puzzle, loaded_game());
    write_object_start(reply(), NULL);
    write_puzzle(reply(), "puzzle", &puzzle);
    reply_position("start", loaded_game());
    write_object_end(reply());
}

WASM_EXPORT(puzzle_answer, Point move, const char *id) {
    Puzzle puzzle;
    if (!find(id, &puzzle))
        return;
    PuzzleAnswer answer = puzzle_answer(&puzzle, loaded_game(), move);
    write_puzzle_answer(reply(), NULL, &answer);
}

WASM_EXPORT(puzzle_solution, const char *id) {
    Puzzle puzzle;
    if (find(id, &puzzle))
        write_int(reply(), NULL, puzzle_solution(&puzzle, loaded_game()));
}
