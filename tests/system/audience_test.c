/* The engine thinks only while someone can read its move. */
#include <fcntl.h>
#include <unistd.h>

#include "engine/engine.h"
#include "support/test.h"

#ifdef _WIN32
#define pipe(ends) _pipe(ends, BUFSIZ, _O_BINARY)
#endif

enum { VISITS = 80 };

static int visits_for_a_move(Engine *engine) {
    static Game game;
    Rules rules = rules_default(5, 0);
    game_init(&game, &rules);
    search_clear(engine_search(engine));
    assert_true(engine_move(engine, &game, BLACK, (Strength){RUNG_HARD, VISITS}, 0).point >= 0);
    return search_visits(engine_search(engine));
}

static void a_closed_pipe_cuts_the_search_short(void **state) {
    (void)state;
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    FILE *output = fdopen(ends[1], "wb");
    Engine *engine = engine_new(&(EngineSettings){.threads = 1, .seed = 1}, NULL);
    engine_set_audience(engine, output);
    assert_int_equal(visits_for_a_move(engine), VISITS);
    close(ends[0]);
    assert_in_range(visits_for_a_move(engine), 1, VISITS - 1);
    engine_free(engine);
    fclose(output);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_closed_pipe_cuts_the_search_short)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
