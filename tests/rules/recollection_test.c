/* The boards before a position, against those that the game really had. */
#include "base/random.h"
#include "rules/recollection.h"
#include "support/test.h"

enum { SIZE = 4, MOVES = 60, GAMES = 60 };

static void assert_recalls(const Position *position, const Board *boards, int now) {
    Recollection then = position_recall(position);
    for (int back = 1; back <= RECENT_MOVES && back <= now; back++) {
        assert_true(position_recall_earlier(position, &then));
        assert_memory_equal(then.board.stone, boards[now - back].stone, sizeof then.board.stone);
    }
    assert_false(position_recall_earlier(position, &then));
}

static void every_recent_board_comes_back(void **state) {
    (void)state;
    static Game game;
    static Board boards[MOVES + 2];
    Random random = {1};
    Rules rules = rules_default(SIZE, 0);
    rules.suicide = true;
    for (int i = 0; i < GAMES; i++) {
        game_init(&game, &rules);
        boards[0] = game.board;
        for (int tries = 0; tries < 5 * MOVES && game.move_count < MOVES; tries++) {
            Position position;
            position_init(&position, &game, game_to_move(&game));
            assert_recalls(&position, boards, game.move_count);
            Point point = (Point)random_below(&random, SIZE * SIZE);
            if (position_is_legal(&position, point)) {
                position_play(&position, point);
                assert_recalls(&position, boards, game.move_count + 1);
            }
            game_play(&game, point);
            boards[game.move_count] = game.board;
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_recent_board_comes_back)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
