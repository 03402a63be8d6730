#include "collection.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/random.h"
#include "puzzles/puzzle_text.h"

enum { SHELF = 8, SHARED_SHELF = 5, MOST_MOVES = 3, MOST_ENDGAME_MOVES = 2 };

typedef struct {
    int count;
    Find finds[SHELF];
} Shelf;

struct Collection {
    Shelf shelves[TASKS][PUZZLE_GRADES];
};

Collection *collection_new(void) {
    return calloc(1, sizeof(Collection));
}

/* The eight points around the first answer, the same however the board is turned. */
static uint64_t shape_of(const Find *find) {
    const Board *board = &find->puzzle.board;
    uint64_t least = UINT64_MAX;
    for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
        uint64_t shape = 0;
        for (int i = 0; i < 9; i++) {
            Point turned = point_transform(3, i, symmetry);
            int row = find->answers[0] / PUZZLE_SIZE + turned / 3 - 1;
            int column = find->answers[0] % PUZZLE_SIZE + turned % 3 - 1;
            bool on_board = row >= 0 && row < PUZZLE_SIZE && column >= 0 && column < PUZZLE_SIZE;
            shape =
                4 * shape + (on_board ? board->stone[point_at(PUZZLE_SIZE, row, column)] : COLOURS);
        }
        least = shape < least ? shape : least;
    }
    return least;
}

/* A game gives one puzzle in all, and a shape one for each task. */
static bool has_twin(const Collection *collection, const Find *find) {
    for (int task = 0; task < TASKS; task++) {
        for (int grade = 0; grade < PUZZLE_GRADES; grade++) {
            const Shelf *shelf = &collection->shelves[task][grade];
            for (int i = 0; i < shelf->count; i++) {
                const Find *kept = &shelf->finds[i];
                bool same_kind = puzzle_is_chase(&kept->puzzle) == puzzle_is_chase(&find->puzzle);
                if ((kept->game == find->game && same_kind) ||
                    (kept->puzzle.task == find->puzzle.task && shape_of(kept) == shape_of(find)))
                    return true;
            }
        }
    }
    return false;
}

/* Asks for as many moves as stay proved, but for fewer of a beginner. */
static bool settle_length(Puzzle *puzzle) {
    int most = puzzle->task == TASK_CAPTURE ? MOST_MOVES : puzzle->grade;
    if (puzzle->task == TASK_ENDGAME && most > MOST_ENDGAME_MOVES)
        most = MOST_ENDGAME_MOVES;
    for (puzzle->moves = most; puzzle->moves > 0; puzzle->moves--)
        if (puzzle_is_sound(puzzle))
            return true;
    return false;
}

void collection_offer(Collection *collection, const Find *find) {
    Task task = find->puzzle.task;
    Shelf *shelf = &collection->shelves[task][find->puzzle.grade - 1];
    bool is_full =
        shelf->count == (task == TASK_CONNECT || task == TASK_CUT ? SHARED_SHELF : SHELF);
    Find kept = *find;
    if ((is_full && shelf->finds[shelf->count - 1].clutter <= find->clutter) ||
        has_twin(collection, find) || !settle_length(&kept.puzzle))
        return;
    uint64_t hash = scramble(kept.puzzle.board.hash + task);
    snprintf(kept.puzzle.id, sizeof kept.puzzle.id, "%08x", (unsigned)(hash >> 32));
    int place = is_full ? shelf->count - 1 : shelf->count++;
    for (; place > 0 && shelf->finds[place - 1].clutter > kept.clutter; place--)
        shelf->finds[place] = shelf->finds[place - 1];
    shelf->finds[place] = kept;
}

void collection_write(const Collection *collection, Buffer *out) {
    for (int task = 0; task < TASKS; task++) {
        for (int grade = 0; grade < PUZZLE_GRADES; grade++) {
            const Shelf *shelf = &collection->shelves[task][grade];
            for (int i = 0; i < shelf->count; i++) {
                puzzle_format(&shelf->finds[i].puzzle, out);
                buffer_append_char(out, '\n');
            }
        }
    }
}
