/* The puzzles, and how they are shown. */
#include "wasm/game.h"

static bool find(const char *id, Puzzle *puzzle) {
    return puzzle_find(id, puzzle) || reply_failure("there is no such puzzle");
}

PuzzleHeadingList call_puzzle_list(void) {
    PuzzleHeadingList headings = {0};
    Puzzle puzzle;
    for (int i = 0; puzzle_at(i, &puzzle); i++) {
        Task theme = puzzle.task == TASK_CUT ? TASK_CONNECT : puzzle.task;
        PagePuzzleHeading heading = {.id = reply_copy(puzzle.id),
                                     .task = TASK_NAMES[puzzle.task],
                                     .theme = TASK_NAMES[theme],
                                     .grade = puzzle.grade};
        APPEND(headings, heading);
    }
    return headings;
}

/* The chains of the target's colour that wall in the zone. */
static PointList friends_of(const Puzzle *puzzle) {
    const Board *board = &puzzle->board;
    bool borders[MAX_POINTS] = {0}; /* by a chain's head */
    for (int point = 0; point < board_points(board); point++) {
        Neighbours chains = board_chains_beside(board, point, board->stone[puzzle->target]);
        for (int i = 0; puzzle->zone.wall[point] == EMPTY && i < chains.count; i++)
            borders[chains.at[i]] = puzzle->zone.wall[chains.at[i]] != EMPTY;
    }
    PointList friends = {0};
    for (int point = 0; point < board_points(board); point++)
        if (board->stone[point] != EMPTY && borders[board->head[point]])
            APPEND(friends, (Point)point);
    return friends;
}

static PagePuzzleMarks marks_of(const Puzzle *puzzle) {
    const Board *board = &puzzle->board;
    PagePuzzleMarks marks = {0};
    if (puzzle->task == TASK_ENDGAME) {
        for (int point = 0; point < board_points(board); point++)
            if (puzzle->zone.wall[point] == EMPTY && board->stone[point] == EMPTY)
                APPEND(marks.area, (Point)point);
        return marks;
    }
    Point stones[MAX_POINTS];
    marks.marked = page_points(stones, chain_list_stones(board, puzzle->target, stones));
    if (puzzle->task == TASK_CONNECT || puzzle->task == TASK_CUT)
        marks.friends = friends_of(puzzle);
    return marks;
}

PagePuzzleDescription call_puzzle_describe(const char *id) {
    Puzzle puzzle;
    if (!find(id, &puzzle))
        return (PagePuzzleDescription){0};
    Game game;
    puzzle_start(&puzzle, &game);
    return (PagePuzzleDescription){.start = page_position(&game), .puzzle = marks_of(&puzzle)};
}

PagePuzzleAnswer call_puzzle_answer(const char *id, Game *game, Point move) {
    Puzzle puzzle;
    if (!find(id, &puzzle))
        return (PagePuzzleAnswer){0};
    PuzzleAnswer answer = puzzle_answer(&puzzle, game, move);
    return (PagePuzzleAnswer){.result = answer.result,
                              .points_lost = answer.points_lost,
                              .line = page_points(answer.line, answer.line_length)};
}

Point call_puzzle_solution(const char *id, Game *game) {
    Puzzle puzzle;
    return find(id, &puzzle) ? puzzle_solution(&puzzle, game) : NO_POINT;
}
