/* How often a player may do each thing in one online game. Over a socket, the limit on messages
 * would make this slow. */
#include "online/judge.h"
#include "support/test.h"

static Table table;
static Game game;

static Refusal attempt(Colour colour, EventType type, int value) {
    int seen = table.record.count;
    Judgement judgement = judge(&table, &game, (Event){0, seen + 1, value, type, colour}, seen);
    Record news = {.skipped = seen, .count = 1, .events = &judgement.event};
    if (judgement.refusal == NOT_REFUSED)
        assert_true(judgement.is_new && table_absorb(&table, &news, &game));
    return judgement.refusal;
}

static void allowed(Colour colour, EventType type, int value) {
    assert_int_equal(attempt(colour, type, value), NOT_REFUSED);
}

/* Black has a stone on point 0. */
static int open_game(void **state) {
    (void)state;
    Event joins[] = {{.type = EVENT_JOIN, .colour = BLACK}, {.type = EVENT_JOIN, .colour = WHITE}};
    Record news = {.terms = {rules_default(9, 0)}, .count = 2, .events = joins};
    news.terms.rules.agree_dead = true;
    assert_true(table_absorb(&table, &news, &game));
    allowed(BLACK, EVENT_MOVE, 0);
    return 0;
}

static int close_game(void **state) {
    (void)state;
    table_clear(&table);
    return 0;
}

static void black_may(int times, EventType type, EventType whites_answer) {
    for (int i = 0; i < times; i++) {
        allowed(BLACK, type, 0);
        allowed(WHITE, whites_answer, 0);
    }
    assert_int_equal(attempt(BLACK, type, 0), REFUSED_TOO_OFTEN);
}

static void undo_requests(void **state) {
    (void)state;
    black_may(100, EVENT_ASK_UNDO, EVENT_DECLINE_UNDO);
}

static void rematch_requests(void **state) {
    (void)state;
    allowed(WHITE, EVENT_RESIGN, 0);
    black_may(20, EVENT_ASK_REMATCH, EVENT_DECLINE_REMATCH);
}

static void marks(void **state) {
    (void)state;
    allowed(WHITE, EVENT_MOVE, PASS);
    allowed(BLACK, EVENT_MOVE, PASS);
    black_may(500, EVENT_MARK_DEAD, EVENT_MARK_ALIVE);
    allowed(WHITE, EVENT_MARK_DEAD, 0);
    assert_int_equal(attempt(WHITE, EVENT_MARK_ALIVE, 0), REFUSED_TOO_OFTEN);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(undo_requests, open_game, close_game),
        cmocka_unit_test_setup_teardown(rematch_requests, open_game, close_game),
        cmocka_unit_test_setup_teardown(marks, open_game, close_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
