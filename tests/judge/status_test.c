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

/* Reads the picture as if the network were sure of every stone but the marked ones, which it calls
 * dead, and gives to their opponent by `share`. */
static void assert_reading_spares_the_marked(const char *picture, float share) {
    Game game;
    game_from_picture(&game, picture, BLACK);
    Status status = {0};
    for (int point = 0; *picture; point += *picture++ != ' ') {
        status.dead[point] = *picture == 'o' || *picture == 'x';
        status.ownership[point] =
            (float)colour_sign(game.board.stone[point]) * (status.dead[point] ? -share : 1);
    }
    read_standoffs(&game.board, (const uint8_t[MAX_POINTS]){0}, &status);
    for (int point = 0; point < board_points(&game.board); point++)
        assert_false(status.dead[point]);
}

#define EMPTY_ROWS " ......... ......... ........."

/* Black's two stones would be a wall that saves the group, if the network's word were taken for
 * them. */
static void a_seki_is_found_though_the_network_is_sure_of_a_chain_in_it(void **state) {
    (void)state;
    assert_reading_spares_the_marked(
        ".oXO..... o.XO..... XXXO..... ..XO..... XXOO..... OOO......" EMPTY_ROWS, 1);
}

/* White's stone could also kill the group, by a ko. */
static void a_stone_that_cannot_be_captured_is_not_dead(void **state) {
    (void)state;
    assert_reading_spares_the_marked(
        "...XO.... .oXXO.... .XXOO.... XXOO..... OOO...... ........." EMPTY_ROWS, 1);
}

static void stones_that_a_ko_would_save_get_the_benefit_of_the_doubt(void **state) {
    (void)state;
    assert_reading_spares_the_marked(
        "o..XO.... .oXXO.... .XXOO.... XXOO..... OOO...... ........." EMPTY_ROWS, 0.3f);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sekis_are_alive_and_marked),
        cmocka_unit_test(look_alikes_are_dead),
        cmocka_unit_test(a_seki_is_found_though_the_network_is_sure_of_a_chain_in_it),
        cmocka_unit_test(a_stone_that_cannot_be_captured_is_not_dead),
        cmocka_unit_test(stones_that_a_ko_would_save_get_the_benefit_of_the_doubt),
    };
    return cmocka_run_group_tests(tests, network_set_up, network_tear_down);
}
