/* Random games on every size, checked against a board that is too plain to be wrong: it keeps
 * every position whole, and finds what a stone can reach by spreading until nothing changes. */
#include <string.h>

#include "base/random.h"
#include "rules/game.h"
#include "support/test.h"

enum { LONGEST_GAME = 500 };

typedef struct {
    uint8_t at[MAX_SIZE + 2][MAX_SIZE + 2]; /* with a margin of WALL */
} Grid;
enum { WALL = 3 };

static Grid empty_grid(int size) {
    Grid grid;
    memset(&grid, WALL, sizeof grid);
    for (int row = 1; row <= size; row++)
        memset(&grid.at[row][1], EMPTY, (size_t)size);
    return grid;
}

/* Marks the points that hold `goal`, and those that hold `through` and are joined to one. */
static Grid reach(const Grid *grid, int size, int through, int goal) {
    Grid marks = {0};
    for (bool grew = true; grew;) {
        grew = false;
        for (int point = 0; point < size * size; point++) {
            int r = point / size + 1, c = point % size + 1;
            bool beside =
                marks.at[r - 1][c] | marks.at[r + 1][c] | marks.at[r][c - 1] | marks.at[r][c + 1];
            if (!marks.at[r][c] &&
                (grid->at[r][c] == goal || (grid->at[r][c] == through && beside)))
                marks.at[r][c] = grew = true;
        }
    }
    return marks;
}

static int clear_breathless(Grid *grid, int size, Colour colour) {
    Grid breathing = reach(grid, size, colour, EMPTY);
    int cleared = 0;
    for (int r = 1; r <= size; r++)
        for (int c = 1; c <= size; c++)
            if (grid->at[r][c] == colour && !breathing.at[r][c])
                grid->at[r][c] = EMPTY, cleared++;
    return cleared;
}

/* Writes the next position to history[moves + 1]. */
static Verdict plain_play(Grid *history, int moves, int size, Colour colour, Point point) {
    Grid *grid = &history[moves + 1];
    *grid = history[moves];
    if (point == PASS)
        return (Verdict){MOVE_LEGAL, 0};
    uint8_t *spot = &grid->at[point / size + 1][point % size + 1];
    if (*spot != EMPTY)
        return (Verdict){MOVE_OCCUPIED, 0};
    *spot = colour;
    clear_breathless(grid, size, opponent(colour));
    if (clear_breathless(grid, size, colour) > 0)
        return (Verdict){MOVE_SUICIDE, 0};
    for (int number = 0; number <= moves; number++)
        if (memcmp(grid, &history[number], sizeof *grid) == 0)
            return (Verdict){MOVE_REPEATS, number};
    return (Verdict){MOVE_LEGAL, 0};
}

static void assert_same_position(const Game *game, const Grid *grid) {
    int size = game->rules.size;
    Grid black = reach(grid, size, EMPTY, BLACK), white = reach(grid, size, EMPTY, WHITE);
    Count count;
    game_count(game, &count);
    int margin = 0;
    for (int point = 0; point < size * size; point++) {
        int r = point / size + 1, c = point % size + 1;
        assert_int_equal(game->board.stone[point], grid->at[r][c]);
        assert_int_equal(colour_sign(count.owner[point]), black.at[r][c] - white.at[r][c]);
        margin += black.at[r][c] - white.at[r][c];
    }
    assert_int_equal(count_margin_halves(&count), 2 * margin - game->rules.komi_halves);
    assert_true(board_is_consistent(&game->board));
}

static void play_random_game(int size, Random *random, int *verdicts) {
    static Game game;
    static Grid history[LONGEST_GAME + 2];
    Rules rules = rules_default(size, 0);
    game_init(&game, &rules);
    history[0] = empty_grid(size);
    for (int tries = 0; tries < 12 * size * size && game.move_count < LONGEST_GAME; tries++) {
        Colour colour = game_to_move(&game);
        Point point = random_below(random, size * size + 1) - 1;
        Verdict expected = plain_play(history, game.move_count, size, colour, point);
        Verdict verdict = game_play_as(&game, colour, point);
        assert_int_equal(verdict.legality, expected.legality);
        assert_int_equal(verdict.repeats, expected.repeats);
        verdicts[verdict.legality]++;
        if (verdict.legality != MOVE_LEGAL)
            continue;
        if (random_below(random, 20) == 0)
            game_undo(&game);
        assert_same_position(&game, &history[game.move_count]);
    }
}

static void random_games_agree(void **state) {
    (void)state;
    Random random = {2};
    int verdicts[MOVE_GAME_OVER + 1] = {0};
    for (int size = MIN_SIZE; size <= MAX_SIZE; size++)
        for (int round = 0; round < 1 + 2000 / (size * size * size); round++)
            play_random_game(size, &random, verdicts);
    assert_true(verdicts[MOVE_SUICIDE] > 100 && verdicts[MOVE_REPEATS] > 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(random_games_agree)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
