/* Playing on after a disagreement on dead stones gives the count that the right marks would. */
#include <string.h>

#include "base/random.h"
#include "support/drawn.h"
#include "support/test.h"
#include "tactics/eye.h"
#include "tactics/safe.h"

static Game game;

static void dispute(void) {
    game.rules.counting = COUNTING_ENCLOSED;
    game.rules.agree_dead = true;
    play_moves(&game, "pass pass");
    assert_true(game_resume(&game));
}

static Count final_count(void) {
    assert_int_equal(game_outcome(&game).reason, END_COUNT);
    Count count;
    game_count(&game, &count);
    assert_int_equal(count.total_halves[BLACK], 2 * count.enclosed[BLACK]);
    assert_int_equal(count.total_halves[WHITE], 2 * count.enclosed[WHITE] + game.rules.komi_halves);
    return count;
}

static void capturing_a_dead_stone_costs_nothing(void **state) {
    (void)state;
    Rules rules = rules_default(9, 0);
    game_init(&game, &rules);
    play_moves(&game, "E1 F1 E2 F2 E3 F3 E4 F4 E5 F5 E6 F6 E7 F7 E8 F8 E9 F9 pass B5");
    dispute();
    play_moves(&game, "A5 pass C5 pass B4 pass B6 pass pass");
    Count count = final_count();
    assert_int_equal(count.total_halves[BLACK], 2 * 36);
    assert_int_equal(count.total_halves[WHITE], 65);
    assert_int_equal(count.restored[BLACK], 4);

    game_rewind(&game, 20);
    game.rules.agree_dead = false; /* the rule word for word, with nothing to dispute */
    play_moves(&game, "A5 pass C5 pass B4 pass B6 pass pass");
    assert_int_equal(final_count().enclosed[BLACK], 32);
}

static void a_stone_given_up_inside_a_dead_group_earns_nothing(void **state) {
    (void)state;
    game_from_picture(&game,
                      ". X . O X . ."
                      "O O O O X . ."
                      "X X X X X . ."
                      ". . . . . . ."
                      ". . . . . . ."
                      ". . . . . . ."
                      ". . . . . . .",
                      BLACK);
    dispute();
    play_moves(&game, "A7 C7 A7 B7 A7 pass pass");
    assert_int_equal(game.captures[WHITE], 3);
    assert_int_equal(final_count().enclosed[BLACK], 49 - 8);
}

static void a_border_that_is_closed_late_still_counts(void **state) {
    (void)state;
    game_from_picture(&game,
                      ". . X O ."
                      ". . X O ."
                      ". . . O ."
                      ". . X O ."
                      ". . X O .",
                      BLACK);
    dispute();
    play_moves(&game, "C3 A1 A2 pass B1 pass pass");
    assert_int_equal(final_count().enclosed[BLACK], 10);
}

/* Whether all that `owner` gives to a side is still safely its own. */
static bool keeps_areas(const Board *board, const uint8_t *owner) {
    uint8_t safe[MAX_POINTS];
    safe_points(board, safe);
    for (int point = 0; point < board_points(board); point++)
        if (owner[point] != EMPTY && safe[point] != owner[point])
            return false;
    return true;
}

static void fill_board(Board *board, int size, Random *random) {
    board_init(board, size);
    for (int i = 0; i < 30 * size * size; i++) {
        Point point = random_below(random, size * size);
        Colour colour = BLACK + i % 2;
        if (board->stone[point] == EMPTY && !is_true_eye(board, colour, point) &&
            !board_is_suicide(board, colour, point))
            board_play(board, colour, point);
    }
}

/* Takes out a stone, which leaves territory or a neutral point, unless the areas change by more. */
static void try_removing(Board *board, uint8_t *owner, Point stone) {
    uint8_t stones[MAX_POINTS], left[MAX_POINTS];
    memcpy(stones, board->stone, sizeof stones);
    memcpy(left, owner, sizeof left);
    stones[stone] = EMPTY;
    if (board_chains_beside(board, stone, opponent(board->stone[stone])).count > 0)
        left[stone] = EMPTY;
    Neighbours around = neighbours_of(board->size, stone);
    for (int i = 0; i < around.count; i++)
        if (stones[around.at[i]] == EMPTY && (left[stone] == EMPTY || left[around.at[i]] == EMPTY))
            return;
    Board after;
    board_arrange(&after, board->size, stones);
    if (keeps_areas(&after, left)) {
        *board = after;
        memcpy(owner, left, sizeof left);
    }
}

/* A finished position with territory, neutral points and dead stones; false if none came. */
static bool make_ending(Board *board, uint8_t *owner, Random *random) {
    int size = 7 + random_below(random, 3), points = size * size;
    fill_board(board, size, random);
    safe_points(board, owner);
    if (memchr(owner, EMPTY, points) || !memchr(owner, BLACK, points) ||
        !memchr(owner, WHITE, points))
        return false;
    for (int i = 0; i < points; i++) {
        Point point = random_below(random, points);
        if (board->stone[point] != EMPTY)
            try_removing(board, owner, point);
    }
    for (int i = 0; i < size; i++) {
        Point point = random_below(random, points);
        if (board->stone[point] == EMPTY && owner[point] != EMPTY &&
            !board_is_suicide(board, opponent(owner[point]), point))
            board_play(board, opponent(owner[point]), point);
    }
    return true;
}

static bool find_dead(const uint8_t *owner, bool *dead) {
    bool any = false;
    for (int point = 0; point < board_points(&game.board); point++) {
        dead[point] = game.board.stone[point] == opponent(owner[point]);
        any |= dead[point];
    }
    return any;
}

/* Any move that gives no area away: a throw-in, a neutral point, or one inside one's own area. */
static Point harmless_move(const uint8_t *owner, Random *random) {
    Colour colour = game_to_move(&game);
    for (int i = 0; i < 20; i++) {
        Point point = random_below(random, board_points(&game.board));
        if (game_check(&game, colour, point).legality != MOVE_LEGAL)
            continue;
        Board after = game.board;
        board_play(&after, colour, point);
        if (keeps_areas(&after, owner))
            return point;
    }
    return PASS;
}

/* Either side passes as it likes, but the second pass waits until the dead stones are gone. */
static bool play_out(const uint8_t *owner, Random *random) {
    bool dead[MAX_POINTS];
    while (game_phase(&game) == PHASE_PLAYING) {
        bool must_move = game_passes(&game) == 1 && find_dead(owner, dead);
        bool moves = must_move || random_below(random, 3) > 0;
        game_play(&game, moves ? harmless_move(owner, random) : PASS);
    }
    return !find_dead(owner, dead);
}

static void no_way_of_playing_on_changes_either_total(void **state) {
    (void)state;
    Random random = {11};
    int checked = 0, with_dead_stones = 0, with_restored_points = 0;
    for (int round = 0; round < 1000; round++) {
        Board board;
        uint8_t owner[MAX_POINTS];
        if (!make_ending(&board, owner, &random))
            continue;
        Rules rules = rules_default(board.size, 0);
        rules.counting = COUNTING_ENCLOSED;
        game_init_from(&game, &rules, &board, BLACK + random_below(&random, 2));
        bool dead[MAX_POINTS];
        bool has_dead = find_dead(owner, dead);
        Count agreed;
        game_count_without(&game, dead, &agreed);
        dispute();
        if (!play_out(owner, &random))
            continue;
        Count played = final_count();
        assert_memory_equal(played.total_halves, agreed.total_halves, sizeof agreed.total_halves);
        checked++;
        with_dead_stones += has_dead;
        with_restored_points += played.restored[BLACK] != played.restored[WHITE];
    }
    assert_true(checked > 100 && with_dead_stones > 50 && with_restored_points > 50);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(capturing_a_dead_stone_costs_nothing),
        cmocka_unit_test(a_stone_given_up_inside_a_dead_group_earns_nothing),
        cmocka_unit_test(a_border_that_is_closed_late_still_counts),
        cmocka_unit_test(no_way_of_playing_on_changes_either_total),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
