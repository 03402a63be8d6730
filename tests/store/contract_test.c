/* What store.h promises, on either database. Two stores stand for two processes. */
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "rules/options.h"
#include "store/database.h"
#include "store/store.h"
#include "support/test.h"
#include "system/system.h"

typedef struct {
    Store *store;
    int finished, changes;
    bool failing;
    char note[MAX_NOTE_BYTES];
    JobOutcome outcome; /* of the last job, whose record follows */
    int outcomes[STORE_FAILED + 1];
    Uptime uptime;
    Record record;
    Event events[8];
} Process;

typedef struct {
    char location[256];
    Process one, other;
} Fixture;

static bool on_postgres(void) {
    return getenv("NEFES_POSTGRES");
}

static void on_changed(void *process, GameId id) {
    ((Process *)process)->changes += id != 0;
}

static void on_missed(void *process) {
    ((Process *)process)->changes++;
}

static void on_noted(void *process, const char *note) {
    snprintf(((Process *)process)->note, MAX_NOTE_BYTES, "%s", note);
}

static void on_health(void *process, const char *problem) {
    ((Process *)process)->failing = problem;
}

static void on_done(const Job *job) {
    Process *process = job->owner;
    process->finished++;
    process->outcomes[process->outcome = job->outcome]++;
    process->uptime = job->uptime;
    process->record = job->record;
    for (int i = 0; i < job->record.count; i++)
        process->events[i] = job->record.events[i];
}

static bool start(const Fixture *f, Process *process, Error *error) {
    *process = (Process){store_open(
        f->location, &(StoreListener){process, on_changed, on_noted, on_missed, on_health}, error)};
    return process->store;
}

static void stop(Process *process) {
    if (process->store)
        store_close(process->store);
    process->store = NULL;
}

static int set_up(void **state) {
    Fixture *f = *state = calloc(1, sizeof *f);
    if (on_postgres()) {
        FILE *url = popen("./postgres.sh create", "r");
        return fscanf(url, "%255s", f->location) == 1 ? pclose(url) : -1;
    }
    snprintf(f->location, sizeof f->location, "/tmp/nefes-store-XXXXXX");
    return close(mkstemp(f->location));
}

static int tear_down(void **state) {
    Fixture *f = *state;
    stop(&f->one);
    stop(&f->other);
    const char *const suffixes[] = {"", "-wal", "-shm"};
    for (int i = 0; i < 3 && !on_postgres(); i++) {
        char path[sizeof f->location + 4];
        snprintf(path, sizeof path, "%s%s", f->location, suffixes[i]);
        unlink(path);
    }
    free(f);
    return 0;
}

static Process *started(Fixture *f, Process *process) {
    Error error;
    if (!start(f, process, &error))
        fail_msg("%s", error.text);
    return process;
}

static void await(Process *process) {
    assert_int_equal(poll(&(struct pollfd){store_descriptor(process->store), POLLIN}, 1, 60000), 1);
    store_deliver(process->store);
}

static void run_sql(const Fixture *f, const char *sql) {
    Database database = {on_postgres() ? &POSTGRES_DRIVER : &SQLITE_DRIVER, f->location};
    if (!database.driver->connect(&database) || !database.driver->script(&database, sql))
        fail_msg("%s", database.error.text);
    database.driver->disconnect(&database);
}

static JobOutcome run(Process *process, Job *job) {
    int before = process->finished;
    job->owner = process;
    store_submit(process->store, job);
    while (process->finished == before)
        await(process);
    return process->outcome;
}

static JobOutcome ask(Process *process, JobKind kind, Record record) {
    Job *job = job_new(kind, on_done, NULL);
    job->record = record;
    return run(process, job);
}

static Record opening(GameId id, int code, int64_t at, int players) {
    Record record = {id,
                     code,
                     0,
                     at,
                     {{19, -15, 3, COUNTING_ENCLOSED, true, true}, {TIMING_BYOYOMI, 60, 30, 3}}};
    for (Colour colour = BLACK; (int)colour <= players; colour++) {
        record.seats[colour] = (Seat){.name = "Əli'; -- $1 \\"};
        memset(record.seats[colour].token_hash, '0' + colour, TOKEN_HASH_LENGTH);
        record_add(&record, (Event){.at = at, .type = EVENT_JOIN, .colour = colour});
    }
    return record;
}

static Record move(GameId id, int seq, Point point) {
    Record record = {id, .skipped = seq - 1};
    record_add(&record, (Event){INT64_C(1800000000123), INT32_MAX, point, EVENT_MOVE, WHITE,
                                .downtime = 17000});
    return record;
}

static void a_game_comes_back_as_it_was_written(void **state) {
    Fixture *f = *state;
    const GameId id = game_id_from_bits(UINT64_MAX);
    Process *p = started(f, &f->one);
    assert_int_equal(ask(p, JOB_WRITE, opening(id, 12345678, 99, 2)), STORE_DONE);
    Record written = p->record;
    assert_int_equal(ask(p, JOB_WRITE, move(id, 3, PASS)), STORE_DONE);
    stop(p);

    assert_int_equal(ask(started(f, p), JOB_READ, (Record){id}), STORE_DONE);
    assert_true(p->record.count == 3 && p->record.code == 12345678 && p->record.created_at == 99);
    Rules rules = p->record.terms.rules;
    assert_true(rules.size == 19 && rules.komi_halves == -15 && rules.handicap == 3);
    assert_true(rules.counting == COUNTING_ENCLOSED && rules.agree_dead && rules.first_capture);
    assert_memory_equal(&p->record.terms.timing, &written.terms.timing, sizeof(Timing));
    assert_memory_equal(p->record.seats, written.seats, sizeof written.seats);

    assert_int_equal(ask(p, JOB_READ, (Record){id, .skipped = 2}), STORE_DONE);
    Event last = p->events[0];
    assert_true(p->record.count == 1 && last.at == INT64_C(1800000000123) &&
                last.request == INT32_MAX);
    assert_true(last.type == EVENT_MOVE && last.colour == WHITE && last.value == PASS);
    assert_int_equal(last.downtime, 17000);
    assert_int_equal(ask(p, JOB_FIND, (Record){.code = 12345678}), STORE_DONE);
    assert_int_equal(p->record.id, id);
    assert_int_equal(ask(p, JOB_FIND, (Record){.code = 12345679}), STORE_MISSING);
    assert_int_equal(ask(p, JOB_READ, (Record){7}), STORE_MISSING);
}

static void a_conflict_writes_nothing(void **state) {
    Process *p = started(*state, &((Fixture *)*state)->one);
    assert_int_equal(ask(p, JOB_WRITE, opening(1, 111, 0, 2)), STORE_DONE);
    assert_int_equal(ask(p, JOB_WRITE, opening(1, 222, 0, 1)), STORE_CONFLICT);
    assert_int_equal(ask(p, JOB_WRITE, opening(2, 111, 0, 1)), STORE_CONFLICT);
    assert_int_equal(ask(p, JOB_WRITE, move(1, 4, 0)), STORE_CONFLICT);
    for (int seq = 2; seq <= 3; seq++) {
        Job *job = job_new(JOB_WRITE, on_done, NULL);
        job->record = move(1, seq, 0);
        job->sequel = opening(2, 0, 0, 2);
        assert_int_equal(run(p, job), seq == 2 ? STORE_CONFLICT : STORE_DONE);
        assert_int_equal(ask(p, JOB_READ, (Record){2}), seq == 2 ? STORE_MISSING : STORE_DONE);
    }
}

static void of_two_racing_processes_one_wins_each_event(void **state) {
    enum { GAMES = 300 };
    Fixture *f = *state;
    Process *both[] = {started(f, &f->one), started(f, &f->other)};
    for (int i = 0; i < 2 * GAMES; i++) {
        Job *job = job_new(JOB_WRITE, on_done, both[i % 2]);
        job->record = opening(i % 2 ? GAMES - i / 2 : 1 + i / 2, 0, 0, 2);
        store_submit(both[i % 2]->store, job);
    }
    for (int i = 0; i < 2; i++)
        while (both[i]->finished < GAMES)
            await(both[i]);
    assert_int_equal(f->one.outcomes[STORE_DONE] + f->other.outcomes[STORE_DONE], GAMES);
    assert_int_equal(f->one.outcomes[STORE_CONFLICT] + f->other.outcomes[STORE_CONFLICT], GAMES);
}

static void other_processes_hear_of_a_write(void **state) {
    Fixture *f = *state;
    Process *writer = started(f, &f->one), *other = started(f, &f->other);
    ask(writer, JOB_WRITE, opening(1, 0, 0, 1));
    while (other->changes == 0)
        await(other);
    Job *job = job_new(JOB_NOTE, on_done, NULL);
    snprintf(job->note, sizeof job->note, "here");
    assert_int_equal(run(writer, job), STORE_DONE);
    while (on_postgres() && strcmp(other->note, "here") != 0)
        await(other);
    assert_string_equal(writer->note, "");
}

static int64_t downtime_after_beat(Process *process, int64_t now) {
    Job *job = job_new(JOB_BEAT, on_done, NULL);
    job->beat_at = now;
    assert_int_equal(run(process, job), STORE_DONE);
    return process->uptime.downtime;
}

static void processes_share_one_heartbeat(void **state) {
    Fixture *f = *state;
    Process *both[] = {started(f, &f->one), started(f, &f->other)};
    for (int second = 1; second <= 5; second++)
        assert_int_equal(downtime_after_beat(both[second % 2], INT64_C(1000) * second), 0);
    for (int i = 0; i < 2; i++)
        assert_int_equal(downtime_after_beat(both[i], 22000 + i), 17000 + RECONNECT_MS);
}

static void a_sweep_deletes_old_invitations_and_keeps_games(void **state) {
    Process *p = started(*state, &((Fixture *)*state)->one);
    ask(p, JOB_WRITE, opening(1, 111, 999, 1));
    ask(p, JOB_WRITE, opening(2, 222, 999, 2));
    ask(p, JOB_WRITE, opening(3, 333, 1000, 1));
    assert_int_equal(ask(p, JOB_SWEEP, (Record){.created_at = 1000}), STORE_DONE);
    assert_int_equal(ask(p, JOB_SWEEP, (Record){.created_at = 1000}), STORE_MISSING);
    for (int i = 1; i <= 3; i++) {
        assert_int_equal(ask(p, JOB_READ, (Record){i}), i == 1 ? STORE_MISSING : STORE_DONE);
        assert_int_equal(ask(p, JOB_FIND, (Record){.code = 111 * i}),
                         i < 3 ? STORE_MISSING : STORE_DONE);
    }
    assert_int_equal(ask(p, JOB_WRITE, opening(1, 111, 2000, 1)), STORE_DONE);
}

static void a_damaged_game_harms_no_other(void **state) {
    Fixture *f = *state;
    Process *p = started(f, &f->one);
    for (GameId id = 1; id <= 5; id++)
        ask(p, JOB_WRITE, opening(id, 0, 0, 2));
    run_sql(f, "DELETE FROM nefes_events WHERE game = 1 AND seq = 1;"
               "UPDATE nefes_events SET type = 'dance' WHERE game = 2;"
               "UPDATE nefes_events SET colour = 3 WHERE game = 3;"
               "UPDATE nefes_games SET rules = 'size=9 dance' WHERE id = 4");
    for (GameId id = 1; id <= 5; id++)
        assert_int_equal(ask(p, JOB_READ, (Record){id}), id < 5 ? STORE_DAMAGED : STORE_DONE);
}

static void check_refused(Fixture *f, const char *sql, const char *why) {
    Error error;
    run_sql(f, sql);
    assert_false(start(f, &f->one, &error));
    if (!strstr(error.text, why))
        fail_msg("%s", error.text);
}

static void a_newer_or_damaged_database_is_refused_and_kept(void **state) {
    Fixture *f = *state;
    ask(started(f, &f->one), JOB_WRITE, opening(1, 0, 0, 2));
    stop(&f->one);
    check_refused(f, "UPDATE nefes_schema SET version = version + 1", "newer");
    check_refused(f,
                  "UPDATE nefes_schema SET version = version - 1; ALTER TABLE nefes_events RENAME "
                  "TO nefes_lost",
                  "damaged");
    check_refused(f,
                  "ALTER TABLE nefes_lost RENAME TO nefes_events; ALTER TABLE nefes_schema RENAME "
                  "TO nefes_lost",
                  "did not make");
    run_sql(f, "ALTER TABLE nefes_lost RENAME TO nefes_schema");
    assert_int_equal(ask(started(f, &f->one), JOB_READ, (Record){1}), STORE_DONE);
}

static void make_first_schema(Fixture *f) {
    Buffer sql = {0};
    assert_true(file_read("schema-1.sql", 1 << 16, &sql, NULL));
    run_sql(f, sql.bytes);
    buffer_free(&sql);
}

static void the_first_schemas_columns_become_the_same_rules(void **state) {
    Fixture *f = *state;
    make_first_schema(f);
    run_sql(f, "INSERT INTO nefes_games VALUES"
               "  (1, NULL, 0, 19, -721, 9, 'enclosed', 1, 0, 'none', 0, 0, 0),"
               "  (2, NULL, 0, 2, 0, 0, 'area', 0, 1, 'none', 0, 0, 0),"
               "  (3, NULL, 0, 13, 722, 2, 'area', 1, 1, 'none', 0, 0, 0);"
               "INSERT INTO nefes_events SELECT id, seq, at, type, colour, value, request,"
               "  token_hash, name FROM nefes_games, nefes_events WHERE id <= 3");
    const Rules expected[] = {{19, -721, 9, COUNTING_ENCLOSED, true, false},
                              {2, 0, 0, COUNTING_AREA, false, true},
                              {13, 722, 2, COUNTING_AREA, true, true}};
    Process *p = started(f, &f->one);
    for (GameId id = 1; id <= 3; id++) {
        assert_int_equal(ask(p, JOB_READ, (Record){id}), STORE_DONE);
        assert_true(rules_equal(&p->record.terms.rules, &expected[id - 1]));
    }
}

static void the_first_schema_still_opens(void **state) {
    Fixture *f = *state;
    make_first_schema(f);
    Process *p = started(f, &f->one);
    assert_int_equal(ask(p, JOB_READ, (Record){42}), STORE_DONE);
    assert_string_equal(p->record.seats[WHITE].name, "Ayşe");
    assert_true(p->record.terms.timing.kind == TIMING_FISCHER && p->events[2].value == 40);
    assert_string_equal(PHRASE_NAMES[p->events[3].value], "goodbye");
    assert_int_equal(downtime_after_beat(p, p->events[3].at + 9000), 9000 + RECONNECT_MS);
    assert_int_equal(ask(p, JOB_WRITE, move(42, 5, 0)), STORE_DONE);
}

/* Stops PostgreSQL; or leaves SQLite no room to write, as a full disk does. */
static void set_broken(bool broken) {
    if (on_postgres()) {
        assert_int_equal(system(broken ? "./postgres.sh crash" : "./postgres.sh start"), 0);
        return;
    }
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = broken ? 0 : limit.rlim_max;
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &limit);
}

static void a_failure_refuses_writes_and_passes_by_itself(void **state) {
    Process *p = started(*state, &((Fixture *)*state)->one);
    ask(p, JOB_WRITE, opening(1, 0, 0, 2));
    set_broken(true);
    JobOutcome outcome = ask(p, JOB_WRITE, move(1, 3, 0));
    set_broken(false);
    assert_int_equal(outcome, STORE_FAILED);
    while (p->changes == 0)
        await(p);
    assert_false(p->failing);
    assert_int_equal(ask(p, JOB_WRITE, move(1, 3, 0)), STORE_DONE);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(a_game_comes_back_as_it_was_written),
        TEST(a_conflict_writes_nothing),
        TEST(of_two_racing_processes_one_wins_each_event),
        TEST(other_processes_hear_of_a_write),
        TEST(processes_share_one_heartbeat),
        TEST(a_sweep_deletes_old_invitations_and_keeps_games),
        TEST(a_damaged_game_harms_no_other),
        TEST(a_newer_or_damaged_database_is_refused_and_kept),
        TEST(the_first_schema_still_opens),
        TEST(the_first_schemas_columns_become_the_same_rules),
        TEST(a_failure_refuses_writes_and_passes_by_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
