/* Proves every puzzle again, and plays each through the real rules, rightly and wrongly. */
#include <string.h>

#include "base/random.h"
#include "puzzles/puzzle_proof.h"
#include "puzzles/puzzle_text.h"
#include "support/drawn.h"
#include "support/test.h"

/* Black's corner lives by B9 alone. */
static const char CORNER[] = "test live 1 2 A8 ...Xowwww/XXXXowwww/ooooowwww/wwwwwwwww/wwwwwwwww/"
                             "wwwwwwwww/wwwwwwwww/wwwwwwwww/wwwwwwwww";

static void play_line(Game *game, Point move, const PuzzleAnswer *answer) {
    assert_int_equal(game_play(game, move).legality, MOVE_LEGAL);
    for (int i = 0; i < answer->line_length; i++)
        assert_int_equal(game_play(game, answer->line[i]).legality, MOVE_LEGAL);
}

static void the_collection_is_full_and_in_order(void **state) {
    (void)state;
    int found[TASKS][PUZZLE_GRADES] = {0}, rank = 0;
    Puzzle puzzle, same;
    for (int i = 0; i < puzzle_count(); i++) {
        assert_true(puzzle_at(i, &puzzle));
        assert_in_range(puzzle.grade, 1, PUZZLE_GRADES);
        assert_true(rank <= (int)puzzle.task * PUZZLE_GRADES + puzzle.grade);
        rank = (int)puzzle.task * PUZZLE_GRADES + puzzle.grade;
        found[puzzle.task][puzzle.grade - 1]++;
        assert_true(puzzle_find(puzzle.id, &same));
        assert_int_equal(same.board.hash, puzzle.board.hash);
    }
    assert_true(puzzle_count() >= 120);
    for (int task = 0; task < TASKS; task++)
        for (int grade = 0; grade < PUZZLE_GRADES; grade++)
            assert_true(found[task][grade] > 0);
    assert_false(puzzle_at(puzzle_count(), &puzzle) || puzzle_at(-1, &puzzle));
    assert_false(puzzle_find("none", &puzzle));
}

static void every_puzzle_is_proved(void **state) {
    (void)state;
    Puzzle puzzle;
    for (int i = 0; puzzle_at(i, &puzzle); i++)
        if (!puzzle_is_sound(&puzzle))
            fail_msg("%s is unsound", puzzle.id);
}

static void every_solution_solves(void **state) {
    (void)state;
    Puzzle puzzle;
    for (int i = 0; puzzle_at(i, &puzzle); i++) {
        Game game;
        puzzle_start(&puzzle, &game);
        PuzzleAnswer answer = {PUZZLE_RIGHT};
        for (int moves = 0; answer.result == PUZZLE_RIGHT; moves++) {
            assert_true(moves < puzzle.moves);
            Point move = puzzle_solution(&puzzle, &game);
            answer = puzzle_answer(&puzzle, &game, move);
            play_line(&game, move, &answer);
        }
        assert_int_equal(answer.result, PUZZLE_SOLVED);
        if (puzzle.task == TASK_CAPTURE)
            assert_int_equal(game.board.stone[puzzle.target], EMPTY);
    }
}

static void assert_refuted(const Puzzle *puzzle, Point move, const PuzzleAnswer *answer) {
    Game game;
    puzzle_start(puzzle, &game);
    play_line(&game, move, answer);
    if (puzzle->task == TASK_ESCAPE)
        assert_int_equal(game.board.stone[puzzle->target], EMPTY);
    assert_int_equal(answer->points_lost > 0, puzzle->task == TASK_ENDGAME);
    if (puzzle_prove(puzzle, &game) != PROOF_LOST || answer->line_length == 0)
        fail_msg("%s: %s is not refuted", puzzle->id, point_name(PUZZLE_SIZE, move).text);
}

/* A pass, every wrong move beside the solution, and a few anywhere on the board. */
static void wrong_moves_are_refuted_on_the_board(void **state) {
    (void)state;
    Random random = {1};
    Puzzle puzzle;
    for (int i = 0; puzzle_at(i, &puzzle); i++) {
        Game game;
        puzzle_start(&puzzle, &game);
        Point solution = puzzle_solution(&puzzle, &game);
        for (int move = PASS; move < board_points(&game.board); move++) {
            if (move != PASS && point_distance(PUZZLE_SIZE, move, solution) > 1 &&
                random_below(&random, 20))
                continue;
            PuzzleAnswer answer = puzzle_answer(&puzzle, &game, move);
            assert_int_equal(answer.result == PUZZLE_ILLEGAL,
                             game_check(&game, BLACK, move).legality != MOVE_LEGAL);
            if (answer.result == PUZZLE_WRONG)
                assert_refuted(&puzzle, move, &answer);
        }
    }
}

static void a_puzzle_is_written_as_it_was_read(void **state) {
    (void)state;
    Puzzle puzzle;
    assert_true(puzzle_parse(CORNER, &puzzle));
    Buffer text = {0};
    puzzle_format(&puzzle, &text);
    assert_string_equal(buffer_text(&text), CORNER);
    while (text.length-- > 0) {
        text.bytes[text.length] = '\0';
        assert_false(puzzle_parse(text.bytes, &puzzle));
    }
    buffer_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_collection_is_full_and_in_order),
        cmocka_unit_test(every_puzzle_is_proved),
        cmocka_unit_test(every_solution_solves),
        cmocka_unit_test(wrong_moves_are_refuted_on_the_board),
        cmocka_unit_test(a_puzzle_is_written_as_it_was_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
