#include "puzzles/puzzle_text.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

/* Indexed by COLOURS * the wall's Colour + the stone's. */
static const char SIGNS[] = ".XObxdwDo";

static bool parse_picture(const char *text, Puzzle *puzzle) {
    uint8_t stones[PUZZLE_POINTS];
    int count = 0;
    for (; *text; text++) {
        const char *sign = strchr(SIGNS, *text);
        if (*text == '/')
            continue;
        if (!sign || count == PUZZLE_POINTS)
            return false;
        stones[count] = (sign - SIGNS) % COLOURS;
        puzzle->zone.wall[count++] = (sign - SIGNS) / COLOURS;
    }
    if (count == PUZZLE_POINTS)
        board_arrange(&puzzle->board, PUZZLE_SIZE, stones);
    return count == PUZZLE_POINTS;
}

/* Points parted by commas. */
static bool parse_line(char *text, Puzzle *puzzle) {
    for (char *rest = text; rest; puzzle->moves++) {
        char *name = rest;
        rest = strchr(name, ',');
        if (rest)
            *rest++ = '\0';
        Point point = point_parse(PUZZLE_SIZE, name);
        if (point < 0 || puzzle->moves == MAX_MAIN_LINE)
            return false;
        puzzle->line[puzzle->moves] = point;
    }
    return puzzle->moves % 2 == 1;
}

bool puzzle_parse(const char *text, Puzzle *puzzle) {
    *puzzle = (Puzzle){.target = NO_POINT};
    char task[16], motif[16], rating[8], aim[8], line[32], picture[128];
    if (sscanf(text, "%15s %15s %7s %15s %7s %31s %127s", puzzle->id, motif, rating, task, aim,
               line, picture) != 7 ||
        text_find(task, TASK_NAMES) < 0 || text_find(motif, MOTIF_NAMES) < 0 ||
        !text_to_int(rating, &puzzle->rating) || !parse_line(line, puzzle) ||
        !parse_picture(picture, puzzle))
        return false;
    puzzle->task = (Task)text_find(task, TASK_NAMES);
    puzzle->motif = (Motif)text_find(motif, MOTIF_NAMES);
    if (puzzle->task == TASK_ENDGAME)
        return text_to_int(aim, &puzzle->margin);
    puzzle->target = point_parse(PUZZLE_SIZE, aim);
    return puzzle->target >= 0 && puzzle->board.stone[puzzle->target] != EMPTY;
}

void puzzle_format(const Puzzle *puzzle, Buffer *out) {
    buffer_printf(out, "%s %s %d %s ", puzzle->id, MOTIF_NAMES[puzzle->motif], puzzle->rating,
                  TASK_NAMES[puzzle->task]);
    if (puzzle->task == TASK_ENDGAME)
        buffer_printf(out, "%d", puzzle->margin);
    else
        buffer_append_text(out, point_name(PUZZLE_SIZE, puzzle->target).text);
    for (int i = 0; i < puzzle->moves; i++)
        buffer_printf(out, "%c%s", i == 0 ? ' ' : ',',
                      point_name(PUZZLE_SIZE, puzzle->line[i]).text);
    for (int point = 0; point < PUZZLE_POINTS; point++) {
        if (point % PUZZLE_SIZE == 0)
            buffer_append_char(out, point == 0 ? ' ' : '/');
        buffer_append_char(out,
                           SIGNS[COLOURS * puzzle->zone.wall[point] + puzzle->board.stone[point]]);
    }
}
