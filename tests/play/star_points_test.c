/* The dots on boards of every size. */
#include "play/star_points.h"
#include "support/drawn.h"
#include "support/test.h"

static void four_handicap_stones_stand_on_stars(void **state) {
    (void)state;
    static const int COUNTS[MAX_SIZE + 1] = {[7] = 5, 4, 5, 4, 5, 4, 5, 4, 9, 4, 9, 4, 9};
    for (int size = MIN_SIZE; size <= MAX_SIZE; size++) {
        Point stars[MAX_STAR_POINTS];
        int count = star_points(size, stars), covered = 0;
        assert_int_equal(count, COUNTS[size]);
        Game game;
        Rules rules = rules_default(size, count > 0 ? 4 : 0);
        game_init(&game, &rules);
        for (int i = 0; i < count; i++)
            covered += game.board.stone[stars[i]] == BLACK;
        assert_int_equal(covered, rules.handicap);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(four_handicap_stones_stand_on_stars),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
