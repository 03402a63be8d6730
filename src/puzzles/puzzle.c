/* The collection of puzzles, and how they are shown. */
#include "puzzles/puzzle.h"

#include <string.h>

#include "base/text.h"
#include "puzzles/puzzle_text.h"
#include "rules/point_json.h"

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

static void write_heading(JsonWriter *json, const Puzzle *puzzle) {
    write_string(json, "id", puzzle->id);
    write_string(json, "task", TASK_NAMES[puzzle->task]);
    write_string(json, "theme", TASK_NAMES[puzzle->task == TASK_CUT ? TASK_CONNECT : puzzle->task]);
    write_int(json, "grade", puzzle->grade);
}

void write_puzzle_list(JsonWriter *json, const char *key) {
    write_array_start(json, key);
    Puzzle puzzle;
    for (int i = 0; puzzle_at(i, &puzzle); i++) {
        write_object_start(json, NULL);
        write_heading(json, &puzzle);
        write_object_end(json);
    }
    write_array_end(json);
}

static int list_friends(const Puzzle *puzzle, Point *points) {
    const Board *board = &puzzle->board;
    bool listed[MAX_POINTS] = {0};
    int count = 0;
    for (int point = 0; point < board_points(board); point++) {
        Neighbours chains = board_chains_beside(board, point, board->stone[puzzle->target]);
        for (int i = 0; puzzle->zone.wall[point] == EMPTY && i < chains.count; i++) {
            if (puzzle->zone.wall[chains.at[i]] == EMPTY || listed[chains.at[i]])
                continue;
            listed[chains.at[i]] = true;
            count += chain_list_stones(board, chains.at[i], points + count);
        }
    }
    return count;
}

static int list_area(const Puzzle *puzzle, Point *points) {
    int count = 0;
    for (int point = 0; point < board_points(&puzzle->board); point++)
        if (puzzle->zone.wall[point] == EMPTY && puzzle->board.stone[point] == EMPTY)
            points[count++] = point;
    return count;
}

void write_puzzle(JsonWriter *json, const char *key, const Puzzle *puzzle) {
    bool endgame = puzzle->task == TASK_ENDGAME;
    bool has_friends = puzzle->task == TASK_CONNECT || puzzle->task == TASK_CUT;
    Point points[MAX_POINTS];
    write_object_start(json, key);
    write_heading(json, puzzle);
    write_points(json, "marked", points,
                 endgame ? 0 : chain_list_stones(&puzzle->board, puzzle->target, points));
    write_points(json, "friends", points, has_friends ? list_friends(puzzle, points) : 0);
    write_points(json, "area", points, endgame ? list_area(puzzle, points) : 0);
    write_object_end(json);
}

void write_puzzle_answer(JsonWriter *json, const char *key, const PuzzleAnswer *answer) {
    static const char *const RESULTS[] = {"illegal", "wrong", "right", "solved"};
    write_object_start(json, key);
    write_string(json, "result", RESULTS[answer->result]);
    write_int(json, "pointsLost", answer->points_lost);
    write_points(json, "line", answer->line, answer->line_length);
    write_object_end(json);
}
