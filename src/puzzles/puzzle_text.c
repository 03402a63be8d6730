#include "puzzles/puzzle_text.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

enum { POINTS = PUZZLE_SIZE * PUZZLE_SIZE };

/* Indexed by COLOURS * the wall's Colour + the stone's. */
static const char SIGNS[] = ".XObxdwDo";

static bool parse_picture(const char *text, Puzzle *puzzle) {
    uint8_t stones[POINTS];
    int count = 0;
    for (; *text; text++) {
        const char *sign = strchr(SIGNS, *text);
        if (*text == '/')
            continue;
        if (!sign || count == POINTS)
            return false;
        stones[count] = (sign - SIGNS) % COLOURS;
        puzzle->zone.wall[count++] = (sign - SIGNS) / COLOURS;
    }
    if (count == POINTS)
        board_arrange(&puzzle->board, PUZZLE_SIZE, stones);
    return count == POINTS;
}

bool puzzle_parse(const char *line, Puzzle *puzzle) {
    *puzzle = (Puzzle){.target = NO_POINT};
    char task[16], grade[8], moves[8], aim[8], picture[128];
    if (sscanf(line, "%15s %15s %7s %7s %7s %127s", puzzle->id, task, grade, moves, aim, picture) !=
            6 ||
        text_find(task, TASK_NAMES) < 0 || !text_to_int(grade, &puzzle->grade) ||
        !text_to_int(moves, &puzzle->moves) || !parse_picture(picture, puzzle))
        return false;
    puzzle->task = (Task)text_find(task, TASK_NAMES);
    if (puzzle->task == TASK_ENDGAME)
        return text_to_int(aim, &puzzle->margin);
    puzzle->target = point_parse(PUZZLE_SIZE, aim);
    return puzzle->target >= 0 && puzzle->board.stone[puzzle->target] != EMPTY;
}

void puzzle_format(const Puzzle *puzzle, Buffer *out) {
    buffer_printf(out, "%s %s %d %d ", puzzle->id, TASK_NAMES[puzzle->task], puzzle->grade,
                  puzzle->moves);
    if (puzzle->task == TASK_ENDGAME)
        buffer_printf(out, "%d", puzzle->margin);
    else
        buffer_append_text(out, point_name(PUZZLE_SIZE, puzzle->target).text);
    for (int point = 0; point < POINTS; point++) {
        if (point % PUZZLE_SIZE == 0)
            buffer_append_char(out, point == 0 ? ' ' : '/');
        buffer_append_char(out,
                           SIGNS[COLOURS * puzzle->zone.wall[point] + puzzle->board.stone[point]]);
    }
}
