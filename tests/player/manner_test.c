/* What each manner likes, and that a rung's manner shows in its choices. */
#include "player/attention.h"
#include "player/level.h"
#include "support/drawn.h"
#include "support/test.h"

static void assert_likes(Manner manner, const char *picture) {
    Game game;
    game_from_picture(&game, picture, BLACK);
    bool liked[MAX_POINTS] = {0};
    for (int point = 0; point < board_points(&game.board); point++)
        liked[point] =
            game.board.stone[point] == EMPTY && manner_likes(manner, &game.board, BLACK, point);
    assert_marks_match(liked, picture);
}

static void each_likes_its_own_kind_of_move(void **state) {
    (void)state;
    assert_likes(MANNER_WALLS, ". . * X X "
                               ". . . . . "
                               ". * X X * "
                               ". . . . . "
                               "O O . . . ");
    assert_likes(MANNER_CAPTURES, "O * . . . "
                                  "* . . . . "
                                  ". . O . . "
                                  ". . . . X "
                                  ". . . * O ");
    assert_likes(MANNER_JUMPS, "X . * * . "
                               ". . * . . "
                               "* * . . . "
                               ". . . . . "
                               "O . . . . ");
}

static void a_rung_plays_more_such_moves_than_it_would_without(void **state) {
    (void)state;
    enum { TRIES = 300 };
    Game game;
    Rules rules = rules_default(9, 0);
    game_init(&game, &rules);
    play_moves(&game, "E5 E4 D5 G6 F4 C7 D4 G3");
    Random random = {1};
    for (int number = RUNG_LOWEST; number <= RUNG_HARD; number++) {
        Rung fond = rung_at(number), plain = fond;
        plain.manner = MANNER_NONE;
        int surplus = 0;
        for (int i = 0; fond.manner != MANNER_NONE && i < 2 * TRIES; i++) {
            Candidate moves[MAX_POINTS];
            int count = 0;
            for (int point = 0; point < board_points(&game.board); point++)
                if (game.board.stone[point] == EMPTY)
                    moves[count++] = (Candidate){.point = point, .prior = 0.01f};
            attention_reorder(&game, BLACK, i % 2 ? fond : plain, &random, moves, count);
            if (manner_likes(fond.manner, &game.board, BLACK, moves[0].point))
                surplus += i % 2 ? 1 : -1;
        }
        assert_true(fond.manner == MANNER_NONE || surplus > TRIES / 3);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_likes_its_own_kind_of_move),
        cmocka_unit_test(a_rung_plays_more_such_moves_than_it_would_without),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
