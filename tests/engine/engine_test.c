/* The search on threads and under a clock. */
#include <string.h>

#include "engine/engine.h"
#include "support/test.h"

static Game game;

static Engine *open_engine(int size, int threads, uint64_t seed) {
    Rules rules = rules_default(size, 0);
    game_init(&game, &rules);
    Engine *engine = engine_new(&(EngineSettings){.threads = threads, .seed = seed}, NULL);
    assert_non_null(engine);
    return engine;
}

/* Small boards make threads collide, as there are fewer moves than threads. */
static void threads_lose_no_visit(void **state) {
    (void)state;
    for (int size = 2; size <= 6; size += 4) {
        Engine *engine = open_engine(size, 4, 1);
        Search *search = engine_search(engine);
        search_start(search, &game, BLACK);
        engine_run(engine, 300, 0);
        Candidate candidates[MAX_POINTS + 1];
        int visits = 1, count = search_candidates(search, candidates, MAX_POINTS + 1);
        for (int i = 0; i < count; i++)
            visits += candidates[i].visits;
        assert_int_equal(search_visits(search), 300);
        assert_int_equal(visits, 300);
        engine_free(engine);
    }
}

static void a_deadline_that_has_passed_still_gives_a_move(void **state) {
    (void)state;
    Engine *engine = open_engine(9, 2, 1);
    Strength timed = {RUNG_HARD, .timed = true};
    assert_true(engine_move(engine, &game, BLACK, timed, 1e-9).point >= 0);
    assert_in_range(search_visits(engine_search(engine)), 1, 2);
    engine_free(engine);
}

static uint64_t opening_hash(uint64_t seed) {
    Engine *engine = open_engine(9, 1, seed);
    Strength strength = {RUNG_HARD, 8};
    while (game.move_count < 8)
        game_play(&game, engine_move(engine, &game, game_to_move(&game), strength, 0).point);
    engine_free(engine);
    return game.board.hash;
}

static void a_seed_fixes_the_game(void **state) {
    (void)state;
    uint64_t first = opening_hash(5);
    assert_true(opening_hash(5) == first);
    assert_true(opening_hash(6) != first);
}

static void a_bad_network_file_is_named(void **state) {
    (void)state;
    Error error;
    assert_null(engine_new(&(EngineSettings){.net_path = "engine_test.c"}, &error));
    assert_non_null(strstr(error.text, "engine_test.c"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_lose_no_visit),
        cmocka_unit_test(a_deadline_that_has_passed_still_gives_a_move),
        cmocka_unit_test(a_seed_fixes_the_game),
        cmocka_unit_test(a_bad_network_file_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
