#include "store/queries.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "rules/options.h"

#define LATEST_TIME (INT64_C(1) << 52) /* leaves room to add clocks to it */

typedef struct {
    Record *record;
    bool damaged;
} Reading;

static int64_t number_in(Reading *reading, const char *column, int64_t least, int64_t most) {
    char *end;
    int64_t number = strtoll(column, &end, 10);
    if (*end == '\0' && number >= least && number <= most)
        return number;
    reading->damaged = true;
    return least;
}

static int integer_in(Reading *reading, const char *column) {
    return (int)number_in(reading, column, INT32_MIN, INT32_MAX);
}

static int word_in(Reading *reading, const char *column, const char *const *names) {
    int index = text_find(column, names);
    reading->damaged |= index < 0;
    return index < 0 ? 0 : index;
}

static void read_game(void *context, const char *const *columns) {
    Reading *reading = context;
    Record *record = reading->record;
    record->code = integer_in(reading, columns[0]);
    record->created_at = number_in(reading, columns[1], 0, LATEST_TIME);
    reading->damaged |= !rules_from_text(columns[2], &record->terms.rules);
    record->terms.timing = (Timing){
        .kind = word_in(reading, columns[3], TIMING_NAMES),
        .main_seconds = integer_in(reading, columns[4]),
        .extra_seconds = integer_in(reading, columns[5]),
        .periods = integer_in(reading, columns[6]),
    };
    record->room = (GameId)number_in(reading, columns[7], 0, INT64_MAX);
    record->terms.first_move_seconds = integer_in(reading, columns[8]);
}

static void read_event(void *context, const char *const *columns) {
    Reading *reading = context;
    Record *record = reading->record;
    int expected = record->skipped + record->count + 1;
    number_in(reading, columns[0], expected, expected);
    Event event = {
        .at = number_in(reading, columns[1], 0, LATEST_TIME),
        .type = word_in(reading, columns[2], EVENT_NAMES),
        .colour = number_in(reading, columns[3], BLACK, WHITE),
        .value = number_in(reading, columns[4], INT16_MIN, INT16_MAX),
        .request = integer_in(reading, columns[5]),
        .downtime = number_in(reading, columns[8], -LATEST_TIME, LATEST_TIME),
    };
    if (event.type == EVENT_JOIN) {
        Seat *seat = &record->seats[event.colour];
        reading->damaged |= strlen(columns[6]) != TOKEN_HASH_LENGTH;
        snprintf(seat->token_hash, sizeof seat->token_hash, "%s", columns[6]);
        snprintf(seat->name, sizeof seat->name, "%s", columns[7]);
    }
    reading->damaged = reading->damaged || !record_add(record, event);
}

/* Waiting does not mend a damaged page, so nobody is told to try again. */
static JobOutcome failure_to_read(const Database *database) {
    return database->met_damage ? STORE_DAMAGED : STORE_FAILED;
}

JobOutcome query_read(Database *database, Record *record) {
    Reading reading = {record};
    Query game = {"SELECT code, created_at, rules, timing, main_seconds, extra_seconds, periods,"
                  "  room, first_move_seconds "
                  "FROM nefes_games WHERE id = $1",
                  {NUMBER(record->id)},
                  read_game,
                  &reading};
    Query events = {"SELECT seq, at, type, colour, value, request, token_hash, name, downtime "
                    "FROM nefes_events WHERE game = $1 AND seq > $2 ORDER BY seq",
                    {NUMBER(record->id), NUMBER(record->skipped)},
                    read_event,
                    &reading};
    if (!database_query(database, &game))
        return failure_to_read(database);
    if (game.rows == 0)
        return STORE_MISSING;
    if (!database_query(database, &events))
        return failure_to_read(database);
    return reading.damaged || record->skipped + record->count == 0 ? STORE_DAMAGED : STORE_DONE;
}

static void read_id(void *id, const char *const *columns) {
    text_to_uint64(columns[0], id);
}

JobOutcome query_find(Database *database, Record *record) {
    Query query = {"SELECT id FROM nefes_games WHERE code = $1 UNION ALL SELECT id FROM "
                   "nefes_rooms WHERE code = $1",
                   {NUMBER(record->code)},
                   read_id,
                   &record->id};
    if (!database_query(database, &query))
        return STORE_FAILED;
    return query.rows > 0 ? STORE_DONE : STORE_MISSING;
}

static void read_uptime(void *uptime, const char *const *columns) {
    Reading reading = {0};
    *(Uptime *)uptime = (Uptime){number_in(&reading, columns[0], 0, LATEST_TIME),
                                 number_in(&reading, columns[1], 0, LATEST_TIME),
                                 number_in(&reading, columns[2], -LATEST_TIME, LATEST_TIME)};
}

bool query_uptime(Database *database, Uptime *uptime) {
    return database_query(database,
                          &(Query){"SELECT beat_at, resumed_at, downtime FROM nefes_schema",
                                   .visit = read_uptime, .context = uptime});
}

bool query_beat(Database *database, Uptime *uptime, int64_t now) {
    Uptime next = *uptime;
    if (!uptime_beat(&next, now))
        return true;
    Query update = {"UPDATE nefes_schema SET beat_at = $1, resumed_at = $2, downtime = $3 "
                    "WHERE beat_at = $4",
                    {NUMBER(next.beat_at), NUMBER(next.resumed_at), NUMBER(next.downtime),
                     NUMBER(uptime->beat_at)}};
    if (!database_query(database, &update))
        return false;
    if (update.rows == 0) /* another process was quicker */
        return query_uptime(database, uptime);
    *uptime = next;
    return true;
}

static JobOutcome insert(Database *database, Query *query) {
    if (!database_query(database, query))
        return STORE_FAILED;
    return query->rows > 0 ? STORE_DONE : STORE_CONFLICT;
}

static JobOutcome insert_game(Database *database, const Record *record) {
    RulesText rules = rules_to_text(&record->terms.rules);
    const Timing *timing = &record->terms.timing;
    Query query = {
        "INSERT INTO nefes_games (id, code, created_at, rules, timing, main_seconds,"
        "  extra_seconds, periods, room, first_move_seconds) "
        "VALUES ($1, NULLIF($2, 0), $3, $4, $5, $6, $7, $8, $9, $10) ON CONFLICT DO NOTHING",
        {NUMBER(record->id), NUMBER(record->code), NUMBER(record->created_at), TEXT(rules.text),
         TEXT(TIMING_NAMES[timing->kind]), NUMBER(timing->main_seconds),
         NUMBER(timing->extra_seconds), NUMBER(timing->periods), NUMBER(record->room),
         NUMBER(record->terms.first_move_seconds)}};
    return insert(database, &query);
}

/* The key (game, seq) settles every race between processes. The event before must be there too,
 * or a database restored from a backup would be left with a gap. */
static JobOutcome insert_event(Database *database, const Record *record, int index) {
    Event event = record->events[index];
    const Seat *seat = event.type == EVENT_JOIN ? &record->seats[event.colour] : NULL;
    Query query = {
        "INSERT INTO nefes_events (game, seq, at, type, colour, value, request, token_hash, name,"
        "  downtime) "
        "SELECT $1, $2, $3, $4, $5, $6, $7, $8, $9, $10 "
        "WHERE $2 = 1 OR EXISTS (SELECT 1 FROM nefes_events WHERE game = $1 AND seq = $2 - 1) "
        "ON CONFLICT DO NOTHING",
        {NUMBER(record->id), NUMBER(record->skipped + index + 1), NUMBER(event.at),
         TEXT(EVENT_NAMES[event.type]), NUMBER(event.colour), NUMBER(event.value),
         NUMBER(event.request), TEXT(seat ? seat->token_hash : NULL),
         TEXT(seat ? seat->name : NULL), NUMBER(event.downtime)}};
    return insert(database, &query);
}

/* Only the first row can conflict: whoever has written that one has the game to themselves. */
static JobOutcome insert_record(Database *database, const Record *record) {
    JobOutcome outcome = record->skipped == 0 ? insert_game(database, record) : STORE_DONE;
    for (int i = 0; outcome == STORE_DONE && i < record->count; i++)
        outcome = insert_event(database, record, i);
    return outcome;
}

JobOutcome query_write(Database *database, const Record *record, const Record *sequel) {
    JobOutcome outcome = insert_record(database, record);
    if (outcome == STORE_DONE && sequel && sequel->id != 0 &&
        insert_record(database, sequel) == STORE_FAILED)
        return STORE_FAILED;
    return outcome;
}

typedef struct {
    int count;
    GameId ids[SWEEP_BATCH];
    bool joined[SWEEP_BATCH];
} Sweep;

static void read_swept(void *context, const char *const *columns) {
    Sweep *sweep = context;
    read_id(&sweep->ids[sweep->count], columns);
    sweep->joined[sweep->count++] = strcmp(columns[1], "0") != 0;
}

static bool sweep_game(Database *database, GameId id, bool joined) {
    if (joined)
        return database_query(
            database, &(Query){"UPDATE nefes_games SET code = NULL WHERE id = $1", {NUMBER(id)}});
    return database_query(database,
                          &(Query){"DELETE FROM nefes_games WHERE id = $1", {NUMBER(id)}}) &&
           database_query(database,
                          &(Query){"DELETE FROM nefes_events WHERE game = $1", {NUMBER(id)}});
}

JobOutcome query_sweep(Database *database, int64_t before) {
    Sweep sweep = {0};
    Query old = {"SELECT id, (SELECT count(*) FROM nefes_events"
                 "            WHERE game = id AND seq = 2 AND type = 'join') "
                 "FROM nefes_games WHERE code IS NOT NULL AND created_at < $1 "
                 "ORDER BY created_at, id LIMIT $2",
                 {NUMBER(before), NUMBER(SWEEP_BATCH)},
                 read_swept,
                 &sweep};
    if (!database_query(database, &old))
        return STORE_FAILED;
    for (int i = 0; i < sweep.count; i++)
        if (!sweep_game(database, sweep.ids[i], sweep.joined[i]))
            return STORE_FAILED;
    return sweep.count > 0 ? STORE_DONE : STORE_MISSING;
}

bool query_probe(Database *database) {
    return database_query(database, &(Query){"UPDATE nefes_schema SET probes = probes + 1"});
}
