/* Trying other moves leaves the game alone, and a game tried again starts where it should. */
#include "review/variation.h"

#include "review/line.h"
#include "review/parsed.h"
#include "support/drawn.h"
#include "support/test.h"

static void a_move_after_the_last_does_not_prolong_the_game(void **state) {
    (void)state;
    SgfRecord record = parsed("(;SZ[9];B[aa];W[bb])");
    SgfNode *root = record.first_game, *last = sgf_line_end(root);
    SgfNode *tried = variation_add(&record, last, 9, (Move){BLACK, 40});
    assert_ptr_equal(sgf_line_end(root), last);
    assert_ptr_equal(variation_origin(tried), last->parent);
    assert_ptr_equal(variation_add(&record, last, 9, (Move){BLACK, 40}), tried);
    assert_ptr_equal(variation_add(&record, last, 9, (Move){BLACK, 41})->parent, tried->parent);
    SgfPosition position;
    assert_true(sgf_replay(tried, &position, NULL));
    assert_int_equal(sgf_move_number(&position), 3);
    sgf_free(&record);
}

static void a_move_tried_in_a_record_without_moves_is_a_variation(void **state) {
    (void)state;
    SgfRecord record = parsed("(;SZ[9]AB[aa])");
    SgfNode *root = record.first_game;
    assert_ptr_equal(variation_origin(variation_add(&record, root, 9, (Move){WHITE, 40})), root);
    assert_int_equal(line_count_moves(root, 9), 0);
    sgf_free(&record);
}

static void nested_variations_lead_back_to_the_main_line(void **state) {
    (void)state;
    SgfRecord record = parsed("(;SZ[9];B[aa](;W[bb];B[cc])(;W[dd](;B[ee])(;B[ff];W[gg])))");
    SgfNode *first = record.first_game->child;
    assert_ptr_equal(variation_origin(sgf_line_end(first->last_child->last_child)), first);
    assert_ptr_equal(variation_origin(sgf_line_end(first)), sgf_line_end(first));
    assert_ptr_equal(variation_add(&record, first, 9, (Move){WHITE, 10}), first->child);
    assert_int_equal(line_count_moves(record.first_game, 9), 3);
    sgf_free(&record);
}

static void start_after(const char *text, Game *game) {
    SgfRecord record = parsed(text);
    SgfPosition position;
    replay_all(&record, &position);
    variation_start_game(&position, game);
    assert_true(rules_check(&game->rules, NULL));
    assert_int_equal(game_phase(game), PHASE_PLAYING);
    assert_int_equal(game->board.hash, position.game.board.hash);
    assert_int_equal(game_to_move(game), position.to_move);
    sgf_free(&record);
}

static void a_ko_stays_a_ko(void **state) {
    (void)state;
    Game game;
    start_after("(;SZ[5]AB[ba][ab][bc]AW[ca][bb][db][cc];B[cb])", &game);
    assert_int_equal(game_play(&game, at(&game, "B4")).legality, MOVE_REPEATS);
}

static void odd_records_still_give_a_game(void **state) {
    (void)state;
    Game game;
    start_after("(;SZ[5]AW[ba][ab];B[aa])", &game);
    start_after("(;SZ[5];B[aa]PL[B])", &game);
    start_after("(;SZ[5];B[aa];W[];B[])", &game);
    start_after("(;SZ[5]HA[3]KM[0.5]AB[aa][cc][ee])", &game);
    assert_int_equal(game.rules.komi_halves + 2 * rules_compensation(&game.rules), 7);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_move_after_the_last_does_not_prolong_the_game),
        cmocka_unit_test(a_move_tried_in_a_record_without_moves_is_a_variation),
        cmocka_unit_test(nested_variations_lead_back_to_the_main_line),
        cmocka_unit_test(a_ko_stays_a_ko),
        cmocka_unit_test(odd_records_still_give_a_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
