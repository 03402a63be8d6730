/* A search that outgrows its memory. A network of random weights spreads it wide, cheaply. */
#include "net/tiny_net.h"
#include "search/state.h"
#include "support/test.h"

static int count_nodes(const Node *node) {
    int count = 1;
    assert_int_equal(node->in_flight, 0);
    for (const Node *child = node->child; child; child = child->sibling)
        count += count_nodes(child);
    return count;
}

static void a_full_tree_is_pruned_and_goes_on(void **state) {
    (void)state;
    Net *net = tiny_net(1);
    Evaluator *evaluator = evaluator_new(net);
    Search *search = search_new(1, 3);
    static Game game;
    Rules rules = rules_default(5, 0);
    game_init(&game, &rules);
    for (int move = 0; move < 2; move++) {
        search_start(search, &game, game_to_move(&game));
        int visits = search_visits(search), more = 2 * search->tree.capacity;
        search_run(search, evaluator, more, NULL);
        assert_int_equal(search_visits(search), visits + more);
        assert_int_equal(search->tree.touched, search->tree.capacity);
        assert_int_equal(count_nodes(search->tree.root), search->tree.used);
        Candidate best;
        search_candidates(search, &best, 1);
        assert_int_equal(game_play(&game, best.point).legality, MOVE_LEGAL);
    }
    search_free(search);
    evaluator_free(evaluator);
    net_free(net);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_full_tree_is_pruned_and_goes_on)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
