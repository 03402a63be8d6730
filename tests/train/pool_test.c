/* Whole games in lock step, under a network that answers with noise or with nonsense. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "selfplay/journal.h"
#include "selfplay/pool.h"
#include "support/test.h"

typedef struct {
    int size, games, threads, simulations, examples;
    uint64_t seed;
    bool answers_nonsense;
} Trial;

static void answer(const Trial *trial, float *results, int count, Random *random) {
    static const float NONSENSE[] = {NAN, INFINITY, -INFINITY, 3e38f, -3e38f, CLOSED, 0};
    for (int i = 0; i < count; i++)
        results[i] = trial->answers_nonsense ? NONSENSE[random_below(random, 7)]
                                             : 6 * random_unit(random) - 3;
}

static void check_example(const float *example, int points) {
    const float *policy = example + points, *extras = example + 4 * points + 2;
    float total = policy[points];
    for (int point = 0; point < points; point++) {
        unsigned planes = (unsigned)example[point];
        assert_true(planes & 1u << PLANE_ON_BOARD);
        if (planes & (1u << PLANE_OWN | 1u << PLANE_OPPONENT | 1u << PLANE_FORBIDDEN))
            assert_true(policy[point] == 0);
        total += policy[point];
    }
    assert_true(fabsf(total - 1) < 1e-4f);
    assert_true(fabsf(fmodf(extras[EXAMPLE_KOMI], 1)) == 0.5f);
    assert_true(fabsf(extras[EXAMPLE_WIN]) < 1.0001f);
    assert_true(isfinite(extras[EXAMPLE_LEAD]));
}

static uint64_t fold(uint64_t digest, const float *numbers, int count) {
    for (int i = 0; i < count; i++) {
        uint32_t bits;
        memcpy(&bits, &numbers[i], sizeof bits);
        digest = scramble(digest ^ bits);
    }
    return digest;
}

/* Checks each example, and returns a hash of all. There is room for one long game only, and it is
 * seldom emptied, so that finished games must often wait. */
static uint64_t play(Trial trial) {
    int points = trial.size * trial.size, length = example_length(points);
    int capacity = pool_longest_game(trial.size), answers = trial.games * (points + 3);
    float *results = calloc(answers, sizeof *results);
    PoolSettings settings = {.size = trial.size,
                             .games = trial.games,
                             .threads = trial.threads,
                             .example_capacity = capacity,
                             .seed = trial.seed,
                             .planes = calloc((size_t)trial.games * points, sizeof(uint16_t)),
                             .komi = calloc(trial.games, sizeof(float)),
                             .results = results,
                             .examples = calloc((size_t)capacity * length, sizeof(float))};
    Pool *pool = pool_new(&settings, NULL);
    assert_non_null(pool);
    Random random = {7};
    PoolTally tally = {0};
    uint64_t digest = 0;
    for (int taken = 0; taken < trial.examples; tally.examples = 0) {
        for (int step = 0; step < 20; step++) {
            pool_step(pool, trial.simulations, &tally);
            answer(&trial, results, answers, &random);
        }
        for (int i = 0; i < tally.examples; i++)
            check_example(settings.examples + i * length, points);
        digest = fold(digest, settings.examples, (int)tally.examples * length);
        taken += (int)tally.examples;
        assert_true(taken <= tally.moves && tally.moves <= tally.games * capacity);
    }
    pool_free(pool);
    free(settings.planes);
    free(settings.komi);
    free(settings.examples);
    free(results);
    return digest;
}

static void every_size_and_budget_gives_sound_examples(void **state) {
    (void)state;
    play((Trial){.size = 2, .games = 4, .threads = 1, .simulations = 1000, .examples = 100});
    play((Trial){.size = 4, .games = 2, .threads = 1, .simulations = 1000, .examples = 60});
    play((Trial){.size = 9, .games = 4, .threads = 1, .simulations = 8, .examples = 400});
    play((Trial){.size = 19, .games = 1, .threads = 1, .simulations = 0, .examples = 1});
}

static void a_broken_network_breaks_nothing(void **state) {
    (void)state;
    play((Trial){5, 4, 1, .simulations = 16, .examples = 300, .answers_nonsense = true});
}

static void the_seed_alone_decides_the_examples(void **state) {
    (void)state;
    Trial trial = {.size = 4, .games = 29, .threads = 1, .simulations = 8, .examples = 600};
    uint64_t alone = play(trial);
    trial.threads = 4;
    assert_true(play(trial) == alone);
    trial.seed++;
    assert_true(play(trial) != alone);
}

static void assert_refused(PoolSettings settings, const char *cause) {
    Error error;
    assert_null(pool_new(&settings, &error));
    assert_non_null(strstr(error.text, cause));
}

static void wrong_settings_are_named(void **state) {
    (void)state;
    assert_refused((PoolSettings){20, 1, 1, 9999}, "board size");
    assert_refused((PoolSettings){9, 0, 1, 9999}, "games");
    assert_refused((PoolSettings){9, 1, 257, 9999}, "threads");
    assert_refused((PoolSettings){9, 1, 1, 201}, "whole game");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_size_and_budget_gives_sound_examples),
        cmocka_unit_test(a_broken_network_breaks_nothing),
        cmocka_unit_test(the_seed_alone_decides_the_examples),
        cmocka_unit_test(wrong_settings_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
