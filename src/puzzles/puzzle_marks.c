#include "puzzles/puzzle_marks.h"

#include "puzzles/motif.h"

static void mark_chain(const Board *board, Point stone, PuzzleMark mark, PuzzleMark *marks) {
    Point stones[MAX_POINTS];
    for (int i = stone == NO_POINT ? 0 : chain_list_stones(board, stone, stones); i-- > 0;)
        marks[stones[i]] = mark;
}

/* The chains of the target's colour that wall in the zone. */
static void mark_friends(const Puzzle *puzzle, PuzzleMark *marks) {
    for (int point = 0; point < PUZZLE_POINTS; point++) {
        Neighbours chains = board_chains_beside(&puzzle->board, point, puzzle_owner(puzzle));
        for (int i = 0; puzzle->zone.wall[point] == EMPTY && i < chains.count; i++)
            if (puzzle->zone.wall[chains.at[i]] != EMPTY)
                mark_chain(&puzzle->board, chains.at[i], PUZZLE_FRIEND, marks);
    }
}

void puzzle_marks(const Puzzle *puzzle, PuzzleMark marks[PUZZLE_POINTS]) {
    const Board *board = &puzzle->board;
    for (int point = 0; point < PUZZLE_POINTS; point++) {
        bool is_open = puzzle->zone.wall[point] == EMPTY && board->stone[point] == EMPTY;
        marks[point] = puzzle->task == TASK_ENDGAME && is_open ? PUZZLE_OPEN : PUZZLE_UNMARKED;
    }
    mark_chain(board, puzzle->target, PUZZLE_TARGET, marks);
    if (puzzle->task == TASK_CONNECT || puzzle->task == TASK_CUT)
        mark_friends(puzzle, marks);
    if (puzzle->task == TASK_RACE)
        mark_chain(board, puzzle_rival(puzzle), PUZZLE_RIVAL, marks);
}
