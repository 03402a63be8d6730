/* The puzzles, and how they are shown. */
#include "puzzles/puzzle_marks.h"
#include "puzzles/puzzle_text.h"
#include "wasm/game.h"

static bool parse(const char *text, Puzzle *puzzle) {
    return puzzle_parse(text, puzzle) || reply_failure("that is no puzzle");
}

PuzzleThemeList call_puzzle_themes(void) {
    PuzzleThemeList themes = {0};
    for (Theme theme = 0; theme < THEMES; theme++) {
        PagePuzzleTheme entry = {.name = THEME_NAMES[theme]};
        for (Motif motif = 0; motif < MOTIFS; motif++)
            if (motif_theme(motif) == theme)
                APPEND(entry.motifs, MOTIF_NAMES[motif]);
        APPEND(themes, entry);
    }
    return themes;
}

static PointList points_with(const PuzzleMark *marks, PuzzleMark mark) {
    PointList points = {0};
    for (int point = 0; point < PUZZLE_POINTS; point++)
        if (marks[point] == mark)
            APPEND(points, (Point)point);
    return points;
}

PagePuzzleDescription call_puzzle_describe(const char *text) {
    Puzzle puzzle;
    if (!parse(text, &puzzle))
        return (PagePuzzleDescription){0};
    Game game;
    puzzle_start(&puzzle, &game);
    PuzzleMark marks[PUZZLE_POINTS];
    puzzle_marks(&puzzle, marks);
    return (PagePuzzleDescription){.start = page_position(&game),
                                   .task = TASK_NAMES[puzzle.task],
                                   .motif = MOTIF_NAMES[puzzle.motif],
                                   .rating = puzzle.rating,
                                   .marked = points_with(marks, PUZZLE_TARGET),
                                   .friends = points_with(marks, PUZZLE_FRIEND),
                                   .rivals = points_with(marks, PUZZLE_RIVAL),
                                   .area = points_with(marks, PUZZLE_OPEN)};
}

PagePuzzleAnswer call_puzzle_answer(const char *text, Game *game, Point move) {
    Puzzle puzzle;
    if (!parse(text, &puzzle))
        return (PagePuzzleAnswer){0};
    PuzzleAnswer answer = puzzle_answer(&puzzle, game, move);
    return (PagePuzzleAnswer){.result = answer.result,
                              .life = answer.life,
                              .points_lost = answer.points_lost,
                              .line = page_points(answer.line, answer.line_length)};
}

Point call_puzzle_solution(const char *text, Game *game) {
    Puzzle puzzle;
    return parse(text, &puzzle) ? puzzle_solution(&puzzle, game) : NO_POINT;
}
