/* Play time through heartbeats, outages, and wall clocks that are wrong. */
#include "base/random.h"
#include "online/uptime.h"
#include "support/test.h"

#define START INT64_C(1800000000000)

static int64_t play_time(const Uptime *uptime, int64_t now) {
    return now - uptime_downtime(uptime, now);
}

/* Beats from `now` for `ms`, and returns the time of the last beat. */
static int64_t serve(Uptime *uptime, int64_t now, int ms) {
    for (int passed = 0; passed <= ms; passed += HEARTBEAT_MS)
        uptime_beat(uptime, now + passed);
    return uptime->beat_at;
}

static void an_outage_and_the_time_to_reconnect_do_not_count(void **state) {
    (void)state;
    Uptime uptime = {0};
    int64_t stopped = serve(&uptime, START, 10000), back = stopped + 17000;
    assert_int_equal(play_time(&uptime, stopped + 300), START + 10300);
    assert_int_equal(play_time(&uptime, back), START + 10000);
    serve(&uptime, back, 1000);
    assert_int_equal(play_time(&uptime, back + 1000), START + 10000);
    assert_int_equal(play_time(&uptime, serve(&uptime, back + 1500, 3500)), START + 13000);
}

static void a_second_server_with_a_slow_clock_makes_no_outage(void **state) {
    (void)state;
    Uptime uptime = {0};
    for (int64_t now = START; now < START + 10000; now += HEARTBEAT_MS) {
        assert_true(uptime_beat(&uptime, now));
        assert_false(uptime_beat(&uptime, now - 5000));
    }
    assert_int_equal(uptime.downtime, 0);
}

static void play_time_never_jumps_whatever_the_wall_clock_does(void **state) {
    (void)state;
    Random random = {1};
    Uptime uptime = {0};
    int64_t now = serve(&uptime, START, 0);
    for (int round = 0; round < 1000; round++) {
        int64_t before = play_time(&uptime, now);
        int gap = OUTAGE_MS + 1 + random_below(&random, 5000),
            served = 500 * random_below(&random, 9);
        now = serve(&uptime, round % 5 ? now + gap : now - 3600000, served);
        assert_int_equal(play_time(&uptime, now) - before,
                         served > RECONNECT_MS ? served - RECONNECT_MS : 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_outage_and_the_time_to_reconnect_do_not_count),
        cmocka_unit_test(a_second_server_with_a_slow_clock_makes_no_outage),
        cmocka_unit_test(play_time_never_jumps_whatever_the_wall_clock_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
