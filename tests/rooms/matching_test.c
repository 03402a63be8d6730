#include "rooms/matching.h"

#include "base/random.h"
#include "support/test.h"

enum { MOST = 14 };

/* By trying every set of those who are paired so far. */
static int64_t least_cost(int count, const int64_t *costs) {
    static int64_t best[1 << MOST];
    for (unsigned set = 1; set < 1U << count; set++) {
        int first = __builtin_ctz(set);
        best[set] = INT64_MAX / 2;
        for (int other = first + 1; other < count; other++) {
            int64_t cost = costs[first * count + other] + best[set & ~(1U << first | 1U << other)];
            if (set >> other & 1 && cost < best[set])
                best[set] = cost;
        }
    }
    return best[(1 << count) - 1];
}

static int64_t cost_of_matching(int count, const int64_t *costs) {
    int partners[MAX_MATCHED];
    assert_true(match_cheapest(count, costs, partners));
    int64_t sum = 0;
    for (int i = 0; i < count; i++) {
        assert_true(partners[i] != i && partners[partners[i]] == i);
        sum += partners[i] > i ? costs[i * count + partners[i]] : 0;
    }
    return sum;
}

static void it_is_as_cheap_as_any(void **state) {
    (void)state;
    Random random = {1};
    for (int trial = 0; trial < 1500; trial++) {
        int count = 2 + 2 * (trial % 50 == 0 ? MOST / 2 - 1 : random_below(&random, 5));
        int range = trial % 3 == 0 ? 3 : 1000; /* many ties make many blossoms */
        int64_t costs[MOST * MOST] = {0};
        for (int a = 0; a < count; a++)
            for (int b = 0; b < a; b++)
                costs[a * count + b] = costs[b * count + a] =
                    random_below(&random, range) +
                    (trial % 2 && random_below(&random, 2) ? INT64_C(1000000000000000) : 0);
        assert_int_equal(cost_of_matching(count, costs), least_cost(count, costs));
    }
}

static void it_finds_a_free_matching_hidden_in_a_full_room(void **state) {
    (void)state;
    static int64_t costs[MAX_MATCHED * MAX_MATCHED];
    Random random = {2};
    for (int a = 0; a < MAX_MATCHED; a++)
        for (int b = 0; b < a; b++)
            costs[a * MAX_MATCHED + b] = costs[b * MAX_MATCHED + a] =
                (a ^ b) == 77 ? 0 : random_below(&random, 40);
    assert_int_equal(cost_of_matching(MAX_MATCHED, costs), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_is_as_cheap_as_any),
        cmocka_unit_test(it_finds_a_free_matching_hidden_in_a_full_room)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
