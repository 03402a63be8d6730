/* Seats, offers, clocks and repeated requests, without sockets or a database. */
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "online/judge.h"
#include "support/test.h"

typedef struct {
    Table table;
    Game game;
    int64_t now, downtime;
    int requests;
} Fixture;

static int set_up(void **state) {
    *state = calloc(1, sizeof(Fixture));
    return *state ? 0 : -1;
}

static int tear_down(void **state) {
    table_clear(&((Fixture *)*state)->table);
    free(*state);
    return 0;
}

static bool absorb(Fixture *f, Event event) {
    Record news = {.skipped = f->table.record.count, .count = 1, .events = &event};
    return table_absorb(&f->table, &news, &f->game);
}

static void invite(Fixture *f, Terms terms) {
    table_clear(&f->table);
    Record news = {.created_at = f->now,
                   .terms = terms,
                   .count = 1,
                   .events = &(Event){.type = EVENT_JOIN, .colour = BLACK}};
    assert_true(table_absorb(&f->table, &news, &f->game));
}

static void seat(Fixture *f, Terms terms) {
    invite(f, terms);
    assert_true(absorb(f, (Event){.type = EVENT_JOIN, .colour = WHITE}));
}

static Event event_of(Fixture *f, Colour colour, EventType type, int value) {
    return (Event){f->now, ++f->requests, value, type, colour, .downtime = f->downtime};
}

static Refusal submit(Fixture *f, Event event, int seen) {
    Judgement judgement = judge(&f->table, &f->game, event, seen);
    if (judgement.is_new)
        assert_true(absorb(f, judgement.event));
    return judgement.refusal;
}

static Refusal try(Fixture *f, Colour colour, EventType type, int value) {
    return submit(f, event_of(f, colour, type, value), f->table.record.count);
}

static void act(Fixture *f, Colour colour, EventType type) {
    assert_int_equal(try(f, colour, type, 0), NOT_REFUSED);
}

static void play_after(Fixture *f, int64_t ms, Point point) {
    f->now += ms;
    assert_int_equal(try(f, game_to_move(&f->game), EVENT_MOVE, point), NOT_REFUSED);
}

static void seat_and_open(Fixture *f, Timing timing) {
    Terms terms = {rules_default(9, 0), timing};
    terms.rules.agree_dead = true;
    seat(f, terms);
    play_after(f, 1000000, 0);
    play_after(f, 1000000, 80);
}

static void fischer_adds_its_increment_once_both_have_moved(void **state) {
    Fixture *f = *state;
    seat_and_open(f, (Timing){TIMING_FISCHER, 60, 5});
    assert_int_equal(table_clock(&f->table, BLACK, f->now + 700), 59300);
    assert_int_equal(table_clock(&f->table, WHITE, f->now + 700), 60000);
    f->now += 4000;
    act(f, WHITE, EVENT_SAY);
    play_after(f, 6000, 1);
    assert_int_equal(table_clock(&f->table, BLACK, f->now + 999), 55000);

    Event due;
    assert_false(table_event_due(&f->table, f->now + 59999, 0, &due));
    assert_true(table_event_due(&f->table, f->now + 60000, 0, &due));
    assert_true(absorb(f, due));
    assert_int_equal(game_outcome(&f->game).reason, END_TIME);
    assert_int_equal(game_outcome(&f->game).winner, BLACK);
    assert_false(table_event_due(&f->table, INT64_MAX, 0, &due));
}

static void byoyomi_renews_a_period_unless_it_is_used_up(void **state) {
    Fixture *f = *state;
    seat_and_open(f, (Timing){TIMING_BYOYOMI, 60, 30, 3});
    const int spent[] = {50000, 15000, 29999, 30000, 45000};
    const int left[] = {100000, 90000, 90000, 60000, 30000};
    for (int i = 0; i < 5; i++) {
        play_after(f, spent[i], 1 + i);
        assert_int_equal(table_clock(&f->table, BLACK, f->now), left[i]);
        play_after(f, 0, 79 - i);
    }
}

static void clocks_stand_still_while_marking_and_never_run_backwards(void **state) {
    Fixture *f = *state;
    seat_and_open(f, (Timing){TIMING_FISCHER, 60, 0});
    play_after(f, -5000, PASS);
    play_after(f, 6000, PASS);
    f->now += 1000000;
    assert_false(table_event_due(&f->table, f->now, 0, &(Event){0}));
    act(f, WHITE, EVENT_RESUME);
    assert_int_equal(table_clock(&f->table, BLACK, f->now + 2000), 58000);
    assert_int_equal(table_clock(&f->table, WHITE, f->now + 2000), 59000);
    assert_int_equal(try(f, WHITE, EVENT_ASK_UNDO, 0), REFUSED_NOT_NOW);
}

static void downtime_is_charged_to_nobody(void **state) {
    Fixture *f = *state;
    seat_and_open(f, (Timing){TIMING_FISCHER, 60, 0});
    f->downtime = 100000;
    assert_false(table_event_due(&f->table, f->now + 159999, f->downtime, &(Event){0}));
    play_after(f, 107000, 1);
    assert_int_equal(f->table.clocks[BLACK], 53000);
    Event due;
    assert_true(table_event_due(&f->table, f->now + 60000, f->downtime, &due) && absorb(f, due));
    assert_int_equal(f->table.clocks[WHITE], 0);
}

static void undo(Fixture *f, Colour asker) {
    act(f, asker, EVENT_ASK_UNDO);
    act(f, opponent(asker), EVENT_ACCEPT_UNDO);
}

static void an_undo_adds_no_fischer_time(void **state) {
    Fixture *f = *state;
    seat_and_open(f, (Timing){TIMING_FISCHER, 60, 10});
    for (int moves = 1; moves <= 3; moves++) {
        play_after(f, 1000, 1);
        if (moves == 2)
            play_after(f, 500, 79);
        undo(f, BLACK);
    }
    undo(f, BLACK); /* the opening moves earned nothing, so they return nothing */
    assert_int_equal(f->game.move_count, 0);
    assert_int_equal(f->table.clocks[BLACK], 57000);
    assert_int_equal(f->table.clocks[WHITE], 59500);
}

static void an_increment_that_is_spent_already_is_returned_later(void **state) {
    Fixture *f = *state;
    seat_and_open(f, (Timing){TIMING_FISCHER, 10, 10});
    play_after(f, 0, 1);
    play_after(f, 0, 79);
    f->now += 13000;
    undo(f, BLACK);
    assert_int_equal(f->table.clocks[BLACK], 5000);
    play_after(f, 0, 1);
    assert_int_equal(f->table.clocks[BLACK], 7000);
}

static void events_of_the_first_release_replay_as_they_were_played(void **state) {
    Fixture *f = *state;
    seat_and_open(f, (Timing){TIMING_FISCHER, 60, 10});
    play_after(f, 0, 1);
    act(f, BLACK, EVENT_ASK_UNDO);
    assert_true(absorb(f, event_of(f, WHITE, EVENT_ACCEPT_UNDO, 0)));
    assert_true(f->table.clocks[BLACK] == 70000 && f->table.clocks[WHITE] == 70000);
    play_after(f, 0, PASS);
    play_after(f, 0, PASS);
    assert_true(absorb(f, event_of(f, WHITE, EVENT_ACCEPT_DEAD, 0)));
    assert_false(table_event_due(&f->table, INT64_MAX, 0, &(Event){0}));
}

static void an_accepted_marking_awaits_its_answer_at_the_games_pace(void **state) {
    Fixture *f = *state;
    const int64_t minute = 60000, day = 1440 * minute;
    const int64_t lengths[] = {minute, 40 * minute, 100 * day},
                  waits[] = {3 * minute, 10 * minute, 3 * day};
    for (int i = 0; i < 3; i++) {
        Event due;
        seat_and_open(f, (Timing){TIMING_NONE});
        play_after(f, lengths[i], PASS);
        play_after(f, 0, PASS);
        act(f, BLACK, EVENT_ACCEPT_DEAD);
        act(f, WHITE, EVENT_MARK_DEAD);
        assert_false(table_event_due(&f->table, INT64_MAX, 0, &due));
        f->now += day;
        act(f, WHITE, EVENT_ACCEPT_DEAD);
        assert_false(table_event_due(&f->table, f->now + waits[i] - 1, 0, &due));
        assert_true(table_event_due(&f->table, f->now + waits[i], 0, &due) && absorb(f, due));
        assert_true(due.type == EVENT_ADJUDICATE && due.colour == BLACK);
        assert_int_equal(game_outcome(&f->game).reason, END_COUNT);
        assert_false(table_event_due(&f->table, INT64_MAX, 0, &due));
    }
}

static void an_acceptance_is_stale_after_anyones_unseen_mark(void **state) {
    Fixture *f = *state;
    for (Colour marker = BLACK; marker <= WHITE; marker++) {
        seat_and_open(f, (Timing){TIMING_NONE});
        play_after(f, 0, PASS);
        play_after(f, 0, PASS);
        int seen = f->table.record.count;
        act(f, marker, EVENT_MARK_DEAD);
        assert_int_equal(submit(f, event_of(f, BLACK, EVENT_ACCEPT_DEAD, 0), seen), REFUSED_STALE);
    }
}

static void only_an_invitation_ends_without_a_clock(void **state) {
    Fixture *f = *state;
    Event due;
    invite(f, (Terms){rules_default(9, 0)});
    assert_false(table_event_due(&f->table, INVITATION_MS - 1, 0, &due));
    assert_true(table_event_due(&f->table, INVITATION_MS, 0, &due) && absorb(f, due));
    assert_int_equal(try(f, WHITE, EVENT_JOIN, 0), REFUSED_NOT_NOW);
    seat_and_open(f, (Timing){TIMING_NONE});
    assert_false(table_event_due(&f->table, INT64_MAX, 0, &due));
}

static void an_undo_takes_back_the_askers_move_with_consent(void **state) {
    Fixture *f = *state;
    seat(f, (Terms){rules_default(9, 0)});
    play_after(f, 0, 0);
    assert_int_equal(try(f, WHITE, EVENT_ASK_UNDO, 0), REFUSED_NOT_NOW);
    act(f, BLACK, EVENT_ASK_UNDO);
    assert_int_equal(try(f, BLACK, EVENT_ACCEPT_UNDO, 0), REFUSED_NOT_NOW);
    play_after(f, 0, 1);
    assert_int_equal(try(f, WHITE, EVENT_ACCEPT_UNDO, 0), REFUSED_NOT_NOW);
    play_after(f, 0, 2);
    act(f, WHITE, EVENT_ASK_UNDO);
    act(f, BLACK, EVENT_ACCEPT_UNDO);
    assert_int_equal(f->game.move_count, 1);
    act(f, BLACK, EVENT_ASK_UNDO);
    act(f, WHITE, EVENT_ACCEPT_UNDO);
    assert_int_equal(f->game.move_count, 0);
}

static void a_late_move_is_stale_but_a_phrase_does_not_make_it_so(void **state) {
    Fixture *f = *state;
    seat_and_open(f, (Timing){TIMING_NONE});
    int seen = f->table.record.count;
    act(f, WHITE, EVENT_SAY);
    assert_int_equal(submit(f, event_of(f, BLACK, EVENT_MOVE, 1), seen), NOT_REFUSED);
    play_after(f, 0, 79);
    assert_int_equal(submit(f, event_of(f, BLACK, EVENT_MOVE, 2), seen), REFUSED_STALE);
    assert_int_equal(submit(f, event_of(f, BLACK, EVENT_MOVE, 2), 1000), REFUSED_STALE);
    assert_int_equal(submit(f, event_of(f, BLACK, EVENT_RESIGN, 0), seen), NOT_REFUSED);
}

static void a_quota_stops_one_player_and_one_action(void **state) {
    Fixture *f = *state;
    seat_and_open(f, (Timing){TIMING_NONE});
    for (int i = 0; i < 200; i++)
        act(f, BLACK, EVENT_SAY);
    assert_int_equal(try(f, BLACK, EVENT_SAY, 0), REFUSED_TOO_OFTEN);
    act(f, WHITE, EVENT_SAY);
    act(f, BLACK, EVENT_RESIGN);
}

static void capture_go_ends_at_the_first_capture(void **state) {
    Fixture *f = *state;
    Terms terms = {rules_default(9, 0)};
    terms.rules.first_capture = true;
    seat(f, terms);
    play_after(f, 0, 1);
    play_after(f, 0, 0);
    play_after(f, 0, 9);
    assert_int_equal(try(f, WHITE, EVENT_MOVE, 40), REFUSED_NOT_NOW);
    act(f, WHITE, EVENT_ASK_REMATCH);
}

static void an_impossible_record_is_rejected(void **state) {
    Fixture *f = *state;
    const Event impossible[] = {
        {.type = EVENT_MOVE, .colour = BLACK, .value = 81},
        {.type = EVENT_MOVE, .colour = WHITE, .value = 5},
        {.type = EVENT_MARK_DEAD, .colour = BLACK, .value = -2},
        {.type = EVENT_SAY, .colour = BLACK, .value = 99},
        {.type = EVENT_RESIGN, .colour = EMPTY},
        {.type = EVENT_ACCEPT_UNDO, .colour = BLACK},
    };
    for (size_t i = 0; i < sizeof impossible / sizeof *impossible; i++) {
        seat_and_open(f, (Timing){TIMING_NONE});
        assert_false(absorb(f, impossible[i]));
        assert_int_equal(f->table.seating, TABLE_ABSENT);
    }
}

/* The board that was built event by event, undoing as it went, against a replay that skips. */
static void check_reload(const Fixture *f) {
    Fixture *copy = calloc(1, sizeof *copy);
    Record stored = {.terms = f->table.record.terms};
    for (int i = 0; i < f->table.record.count; i++) {
        Event event = f->table.record.events[i];
        event.undone = false;
        assert_true(record_add(&stored, event));
    }
    assert_true(table_absorb(&copy->table, &stored, &copy->game));
    assert_memory_equal(copy->table.clocks, f->table.clocks, sizeof f->table.clocks);
    assert_int_equal(copy->game.move_count, f->game.move_count);
    assert_int_equal(copy->game.board.hash, f->game.board.hash);
    assert_int_equal(game_phase(&copy->game), game_phase(&f->game));
    assert_memory_equal(copy->game.dead, f->game.dead, sizeof f->game.dead);
    record_clear(&stored);
    tear_down((void **)&copy);
}

static void random_requests_sent_again_at_any_time_change_nothing(void **state) {
    Fixture *f = *state;
    Random random = {1};
    int counts[EVENT_TYPES] = {0};
    for (int round = 0; round < 60; round++) {
        Terms terms = {rules_default(4, 0), {TIMING_FISCHER, 1000, 1}};
        terms.rules.agree_dead = true;
        seat(f, terms);
        for (int step = 0; step < 400; step++, f->now += 100) {
            EventType type =
                random_below(&random, 3) ? random_below(&random, EVENT_TYPES) : EVENT_MOVE;
            bool ends_phase =
                type == EVENT_RESIGN || type == EVENT_RESUME || type == EVENT_ACCEPT_DEAD;
            if ((ends_phase && step < 300) || !event_is_action(type))
                continue;
            int value = random_below(&random, 4) ? random_below(&random, 16) : PASS;
            try(f, BLACK + random_below(&random, 2), type, value);
            int count = f->table.record.count, old = 2 + random_below(&random, count - 1);
            if (old < count)
                assert_int_equal(submit(f, f->table.record.events[old], old), NOT_REFUSED);
            assert_int_equal(f->table.record.count, count);
        }
        table_replay(&f->table, &f->game);
        check_reload(f);
        for (int i = 0; i < f->table.record.count; i++)
            counts[f->table.record.events[i].type]++;
    }
    for (int type = EVENT_ASK_UNDO; type <= EVENT_SAY; type++)
        assert_true(counts[type] > 0);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(fischer_adds_its_increment_once_both_have_moved),
        TEST(byoyomi_renews_a_period_unless_it_is_used_up),
        TEST(clocks_stand_still_while_marking_and_never_run_backwards),
        TEST(downtime_is_charged_to_nobody),
        TEST(an_undo_adds_no_fischer_time),
        TEST(an_increment_that_is_spent_already_is_returned_later),
        TEST(events_of_the_first_release_replay_as_they_were_played),
        TEST(an_accepted_marking_awaits_its_answer_at_the_games_pace),
        TEST(an_acceptance_is_stale_after_anyones_unseen_mark),
        TEST(only_an_invitation_ends_without_a_clock),
        TEST(an_undo_takes_back_the_askers_move_with_consent),
        TEST(a_late_move_is_stale_but_a_phrase_does_not_make_it_so),
        TEST(a_quota_stops_one_player_and_one_action),
        TEST(capture_go_ends_at_the_first_capture),
        TEST(an_impossible_record_is_rejected),
        TEST(random_requests_sent_again_at_any_time_change_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
