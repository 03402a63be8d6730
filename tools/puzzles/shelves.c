#include "shelves.h"

#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "base/text.h"
#include "puzzles/puzzle_text.h"

/* The sets hold a bit for each hash. A rare collision only loses a find. */
enum { SET_BITS = 1 << 28, SHAPE_RADIUS = 2 };

struct Shelves {
    int alike[MOTIFS][MAX_MAIN_LINE + 1], of_task[TASKS];
    uint8_t seen[SET_BITS / 8];
};

typedef enum { KEY_SHAPE, KEY_SIBLING, KEY_TRY } KeyKind;

Shelves *shelves_new(void) {
    return calloc(1, sizeof(Shelves));
}

static size_t bit_for(KeyKind kind, uint64_t one, uint64_t other) {
    return scramble(scramble(scramble(one) + other) + kind) % SET_BITS;
}

static bool has(const Shelves *shelves, size_t bit) {
    return shelves->seen[bit / 8] >> bit % 8 & 1;
}

static void put(Shelves *shelves, size_t bit) {
    shelves->seen[bit / 8] |= 1 << bit % 8;
}

static uint64_t shape_of(const Puzzle *puzzle) {
    enum { SIDE = 2 * SHAPE_RADIUS + 1, MIDDLE = SIDE * SIDE / 2 };
    uint64_t least = UINT64_MAX;
    for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
        uint64_t shape = puzzle->task;
        for (int i = 0; i < SIDE * SIDE; i++) {
            if (point_distance(SIDE, i, MIDDLE) > SHAPE_RADIUS)
                continue;
            Point turned = point_transform(SIDE, i, symmetry);
            int row = puzzle->line[0] / PUZZLE_SIZE + turned / SIDE - SHAPE_RADIUS;
            int column = puzzle->line[0] % PUZZLE_SIZE + turned % SIDE - SHAPE_RADIUS;
            bool on_board = row >= 0 && row < PUZZLE_SIZE && column >= 0 && column < PUZZLE_SIZE;
            shape = 4 * shape +
                    (on_board ? puzzle->board.stone[point_at(PUZZLE_SIZE, row, column)] : COLOURS);
        }
        least = shape < least ? shape : least;
    }
    return least;
}

int shelves_count_alike(const Shelves *shelves, const Puzzle *puzzle) {
    return shelves->alike[puzzle->motif][puzzle->moves];
}

int shelves_count_task(const Shelves *shelves, Task task) {
    return shelves->of_task[task];
}

bool shelves_have_shape(const Shelves *shelves, const Puzzle *puzzle) {
    return has(shelves, bit_for(KEY_SHAPE, shape_of(puzzle), 0));
}

bool shelves_have_sibling(const Shelves *shelves, const Find *find) {
    return has(shelves, bit_for(KEY_SIBLING, find->game, find->puzzle.motif));
}

bool shelves_try(Shelves *shelves, const Find *find) {
    size_t bit = bit_for(KEY_TRY, find->game, shape_of(&find->puzzle));
    bool is_new = !has(shelves, bit);
    put(shelves, bit);
    return is_new;
}

void shelves_add(Shelves *shelves, const Find *find) {
    const Puzzle *puzzle = &find->puzzle;
    shelves->alike[puzzle->motif][puzzle->moves]++;
    shelves->of_task[puzzle->task]++;
    put(shelves, bit_for(KEY_SHAPE, shape_of(puzzle), 0));
    put(shelves, bit_for(KEY_SIBLING, find->game, puzzle->motif));
}

void find_write(const Find *find, FILE *file) {
    Buffer line = {0};
    puzzle_format(&find->puzzle, &line);
    buffer_printf(&line, " | %d", find->game);
    for (int i = 0; i < find->answers.count; i++)
        buffer_printf(&line, " %s", point_name(PUZZLE_SIZE, find->answers.at[i]).text);
    fprintf(file, "%s\n", buffer_text(&line));
    fflush(file);
    buffer_free(&line);
}

bool find_read(FILE *file, Find *find) {
    for (char line[512]; fgets(line, sizeof line, file);) {
        *find = (Find){.game = -1};
        if (line[0] == '#' || !puzzle_parse(line, &find->puzzle))
            continue;
        char *rest = strchr(line, '|'), *word = rest ? strtok(rest + 1, " \n") : NULL;
        if (word && text_to_int(word, &find->game))
            while (find->answers.count < MOST_ANSWERS && (word = strtok(NULL, " \n")))
                find->answers.at[find->answers.count++] = point_parse(PUZZLE_SIZE, word);
        return true;
    }
    return false;
}
