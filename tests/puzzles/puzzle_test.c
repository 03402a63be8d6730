/* Plays the puzzles through the real rules, rightly and wrongly. Reading them all takes minutes, so
 * this proves a seeded sample; tools/puzzles/prove.c proves every one. */
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "puzzles/collection.h"
#include "puzzles/motif.h"
#include "puzzles/puzzle_answer.h"
#include "puzzles/puzzle_proof.h"
#include "puzzles/puzzle_text.h"
#include "support/drawn.h"
#include "support/test.h"

enum { SAMPLED_OF_A_MOTIF = 2 };

/* Black's corner lives by B9 alone. */
static const char CORNER[] =
    "test straight-three 500 live A8 B9 ...Xowwww/XXXXowwww/ooooowwww/wwwwwwwww/wwwwwwwww/"
    "wwwwwwwww/wwwwwwwww/wwwwwwwww/wwwwwwwww";

static void play_line(Game *game, Point move, const PuzzleAnswer *answer) {
    assert_int_equal(game_play(game, move).legality, MOVE_LEGAL);
    for (int i = 0; i < answer->line_length; i++)
        assert_int_equal(game_play(game, answer->line[i]).legality, MOVE_LEGAL);
}

static void for_a_sample(void (*check)(const Puzzle *puzzle)) {
    int sampled[MOTIFS] = {0}, count = puzzle_count(), start = random_below(&(Random){1}, count);
    Puzzle puzzle;
    for (int i = 0; i < count; i++) {
        assert_true(puzzle_at((start + i) % count, &puzzle));
        if (sampled[puzzle.motif]++ < SAMPLED_OF_A_MOTIF)
            check(&puzzle);
    }
}

static int compare_ids(const void *one, const void *other) {
    return strcmp(one, other);
}

static void the_collection_is_full_and_in_order(void **state) {
    (void)state;
    int of_theme[THEMES] = {0}, of_length[MAX_MAIN_LINE + 1] = {0}, rating = 1,
        count = puzzle_count();
    Puzzle puzzle;
    char(*ids)[sizeof puzzle.id] = calloc(count, sizeof *ids);
    for (int i = 0; i < count; i++) {
        assert_true(puzzle_at(i, &puzzle));
        assert_true(puzzle.rating >= rating);
        rating = puzzle.rating;
        of_theme[motif_theme(puzzle.motif)]++;
        of_length[puzzle.moves]++;
        assert_int_equal(strspn(puzzle.id, "0123456789abcdef"), 8);
        memcpy(ids[i], puzzle.id, sizeof puzzle.id);
    }
    qsort(ids, count, sizeof *ids, compare_ids);
    for (int i = 1; i < count; i++)
        assert_int_not_equal(strcmp(ids[i - 1], ids[i]), 0);
    free(ids);
    assert_true(count >= 2000);
    for (int theme = 0; theme < THEMES; theme++)
        assert_true(of_theme[theme] >= 50);
    for (int moves = 1; moves <= MAX_MAIN_LINE; moves += 2)
        assert_true(of_length[moves] >= 100);
    assert_false(puzzle_at(count, &puzzle) || puzzle_at(-1, &puzzle));
}

static void every_main_line_is_legal_and_rightly_named(void **state) {
    (void)state;
    static Game game;
    Puzzle puzzle;
    for (int i = 0; puzzle_at(i, &puzzle); i++) {
        puzzle_start(&puzzle, &game);
        for (int move = 0; move < puzzle.moves; move++)
            assert_int_equal(game_play(&game, puzzle.line[move]).legality, MOVE_LEGAL);
        assert_int_equal(motif_of(&puzzle), puzzle.motif);
    }
}

static void assert_sound(const Puzzle *puzzle) {
    if (!puzzle_is_sound(puzzle))
        fail_msg("%s is unsound", puzzle->id);
}

static void puzzles_are_proved(void **state) {
    (void)state;
    for_a_sample(assert_sound);
}

static void assert_solution_solves(const Puzzle *puzzle) {
    Game game;
    puzzle_start(puzzle, &game);
    PuzzleAnswer answer = {PUZZLE_RIGHT};
    while (answer.result == PUZZLE_RIGHT) {
        assert_true(game.move_count < puzzle->moves);
        Point move = puzzle_solution(puzzle, &game);
        answer = puzzle_answer(puzzle, &game, move);
        play_line(&game, move, &answer);
    }
    assert_int_equal(answer.result, PUZZLE_SOLVED);
    if (puzzle->task == TASK_CAPTURE || puzzle->task == TASK_KILL || puzzle->task == TASK_RACE)
        assert_int_not_equal(game.board.stone[puzzle->target], WHITE);
    if (puzzle->task == TASK_LIVE)
        assert_true(puzzle_is_secure(puzzle, &game.board));
}

static void a_solution_is_played_out_to_the_capture_or_the_second_eye(void **state) {
    (void)state;
    for_a_sample(assert_solution_solves);
}

/* A pass, and every wrong move beside the solution. */
static void assert_wrong_moves_refuted(const Puzzle *puzzle) {
    for (int move = PASS; move < PUZZLE_POINTS; move++) {
        if (move != PASS && point_distance(PUZZLE_SIZE, move, puzzle->line[0]) > 1)
            continue;
        Game game;
        puzzle_start(puzzle, &game);
        PuzzleAnswer answer = puzzle_answer(puzzle, &game, move);
        assert_int_equal(answer.result == PUZZLE_ILLEGAL,
                         game_check(&game, BLACK, move).legality != MOVE_LEGAL);
        if (answer.result != PUZZLE_WRONG)
            continue;
        play_line(&game, move, &answer);
        assert_int_equal(answer.points_lost > 0, puzzle->task == TASK_ENDGAME);
        if (answer.line_length == 0 || aim_prove(aim_of(puzzle), &game) != PROOF_LOST)
            fail_msg("%s: %s is not refuted", puzzle->id, point_name(PUZZLE_SIZE, move).text);
    }
}

static void wrong_moves_are_refuted_on_the_board(void **state) {
    (void)state;
    for_a_sample(assert_wrong_moves_refuted);
}

static void a_puzzle_with_a_wrong_line_is_unsound(void **state) {
    (void)state;
    Puzzle puzzle;
    assert_true(puzzle_parse(CORNER, &puzzle) && puzzle_is_sound(&puzzle));
    assert_int_equal(motif_of(&puzzle), MOTIF_STRAIGHT_THREE);
    puzzle.line[0] = point_parse(PUZZLE_SIZE, "A9");
    assert_false(puzzle_is_sound(&puzzle));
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
        cmocka_unit_test(every_main_line_is_legal_and_rightly_named),
        cmocka_unit_test(puzzles_are_proved),
        cmocka_unit_test(a_solution_is_played_out_to_the_capture_or_the_second_eye),
        cmocka_unit_test(wrong_moves_are_refuted_on_the_board),
        cmocka_unit_test(a_puzzle_with_a_wrong_line_is_unsound),
        cmocka_unit_test(a_puzzle_is_written_as_it_was_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
