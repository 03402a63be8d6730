/* Sekis, and dead groups that look like them. Each position is read with the colours either way. */
#include "base/text.h"
#include "judge/standoff.h"
#include "support/drawn.h"
#include "support/network.h"
#include "support/test.h"

/* The top five rows of a 9x9 board; below them each side has a settled corner. */
typedef struct {
    const char *name, *top;
} Case;

#define BOTTOM " XXXXOOOOO ...XO.... .X.XO..O. ...XO...."

/* These mark the stones in seki, and the liberties that they share. */
static const Case SEKIS[] = {
    {"no eyes", "Xo*xO.... Xo*xO..O. XooxO.... XXXOO.O.. ..XXO...." BOTTOM},
    {"no eyes, long chains", "Xoo*xxxO. Xooo*xxO. XoooxxOO. XXXXOOO.. ...XO...." BOTTOM},
    {"an eye each", ".o*x.xO.. oooxxxO.. XXXOOOO.. ..XO..... ..XOO...." BOTTOM},
    {"three stones inside", "*ooo*xO.. xxxxxxO.. OOOOOOO.. XXXXO.... ...XO...." BOTTOM},
    {"three inside, and an outside liberty",
     "*ooo*x.O. xxxxxxOO. OOOOOOO.. XXXXO.... ...XO...." BOTTOM},
    {"four in a row inside", "*oooo*xO. xxxxxxxO. OOOOOOOO. XXXXO.... ...XO...." BOTTOM},
    {"an eyeless chain between two with an eye",
     ".x*ooo*x. xxxoooxxx OOOXXXOOO .O.OXO.O. OOOOXOOOO XXXXXXXXX ......... .X..X..X. ........."},
    {"an eye of two points each", "..o*x..xO oooxxxxxO XXXOOOOOO ..XXO.... ...XO...." BOTTOM},
};

/* These mark the dead stones. */
static const Case DEAD[] = {
    {"bulky five", "OO.xO.... O.xxO..O. xxxOO.... OOOO..O.. XXXOO...." BOTTOM},
    {"bulky five, nearly filled", "OO.xO.... OOxxO..O. xxxOO.... OOOO..O.. XXXOO...." BOTTOM},
    {"two stones inside", ".OO.xO... xxxxxO.O. OOOOOO... XXXXO.... ...XO...." BOTTOM},
    {"rabbity six", "xx.OxO... xOOOxO.O. xx.xxO... OxxxOO... OOOOO...." BOTTOM},
    {"one eye against none", ".O.xxO... OOO.xO.O. XXXOOO... ..XO..... ..XOO...." BOTTOM},
    {"a race lost by two moves", "X.Oxx.O.. X.OxxO... X.OOxO... XXXXOO... ...XO...." BOTTOM},
    {"a false eye", ".x.xO.... xxxOO.O.. OOOO..... XXXXO.... ...XO...." BOTTOM},
};

static void read_case(void **state, const Case *c, bool swapped, Status *status) {
    Game game;
    game_from_picture(&game, c->top, BLACK);
    uint8_t stones[MAX_POINTS] = {0};
    for (int point = 0; point < board_points(&game.board); point++)
        if (game.board.stone[point] != EMPTY)
            stones[point] = swapped ? opponent(game.board.stone[point]) : game.board.stone[point];
    board_arrange(&game.board, game.rules.size, stones);
    print_message("%s\n", c->name);
    status_read(evaluator_in(state), &game, status);
}

static void sekis_are_alive_and_marked(void **state) {
    for (int i = 0; i < 2 * COUNT_OF(SEKIS); i++) {
        Status status;
        read_case(state, &SEKIS[i / 2], i % 2, &status);
        assert_marks_match(status.seki, SEKIS[i / 2].top);
        for (int point = 0; point < MAX_POINTS; point++)
            assert_false(status.dead[point]);
    }
}

static void look_alikes_are_dead(void **state) {
    for (int i = 0; i < 2 * COUNT_OF(DEAD); i++) {
        Status status;
        read_case(state, &DEAD[i / 2], i % 2, &status);
        assert_marks_match(status.dead, DEAD[i / 2].top);
        for (int point = 0; point < MAX_POINTS; point++)
            assert_false(status.seki[point]);
    }
}

/* Black's two stones would be a wall that saves the group, if the network's word were taken for
 * them. */
static void a_seki_is_found_though_the_network_is_sure_of_a_chain_in_it(void **state) {
    (void)state;
    Game game;
    game_from_picture(
        &game,
        ".OXO..... O.XO..... XXXO..... ..XO..... XXOO..... OOO...... ......... ......... .........",
        BLACK);
    const Point inside[] = {point_at(9, 0, 1), point_at(9, 1, 0)};
    Status status = {0};
    for (int point = 0; point < board_points(&game.board); point++)
        status.ownership[point] = (float)colour_sign(game.board.stone[point]);
    for (int i = 0; i < COUNT_OF(inside); i++) {
        status.ownership[inside[i]] = 1;
        status.dead[inside[i]] = true;
    }
    read_standoffs(&game.board, (const uint8_t[MAX_POINTS]){0}, &status);
    assert_false(status.dead[inside[0]] || status.dead[inside[1]]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sekis_are_alive_and_marked),
        cmocka_unit_test(look_alikes_are_dead),
        cmocka_unit_test(a_seki_is_found_though_the_network_is_sure_of_a_chain_in_it),
    };
    return cmocka_run_group_tests(tests, network_set_up, network_tear_down);
}
