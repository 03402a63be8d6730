#include "store/schema.h"

#include <string.h>

#include "base/buffer.h"
#include "base/text.h"

/* Step n leads from version n to n + 1. A released step never changes. '@' stands for the
 * driver's `keyed_table`. */
static const char *const MIGRATIONS[] = {
    "CREATE TABLE nefes_schema (version INTEGER NOT NULL, probes BIGINT NOT NULL);"
    "INSERT INTO nefes_schema VALUES (0, 0);"
    "CREATE TABLE nefes_games ("
    "  id BIGINT PRIMARY KEY, code INTEGER, created_at BIGINT NOT NULL,"
    "  size INTEGER NOT NULL, komi_halves INTEGER NOT NULL, handicap INTEGER NOT NULL,"
    "  counting TEXT NOT NULL, agree_dead INTEGER NOT NULL, first_capture INTEGER NOT NULL,"
    "  timing TEXT NOT NULL, main_seconds INTEGER NOT NULL, extra_seconds INTEGER NOT NULL,"
    "  periods INTEGER NOT NULL) @;"
    "CREATE UNIQUE INDEX nefes_games_code ON nefes_games (code) WHERE code IS NOT NULL;"
    "CREATE INDEX nefes_games_age ON nefes_games (created_at) WHERE code IS NOT NULL;"
    "CREATE TABLE nefes_events ("
    "  game BIGINT NOT NULL, seq INTEGER NOT NULL, at BIGINT NOT NULL, type TEXT NOT NULL,"
    "  colour INTEGER NOT NULL, value INTEGER NOT NULL, request INTEGER NOT NULL,"
    "  token_hash TEXT, name TEXT, PRIMARY KEY (game, seq)) @;",

    /* The last event is the last sign of life, so the upgrade itself costs no player time. */
    "ALTER TABLE nefes_events ADD COLUMN downtime BIGINT NOT NULL DEFAULT 0;"
    "ALTER TABLE nefes_schema ADD COLUMN beat_at BIGINT NOT NULL DEFAULT 0;"
    "ALTER TABLE nefes_schema ADD COLUMN resumed_at BIGINT NOT NULL DEFAULT 0;"
    "ALTER TABLE nefes_schema ADD COLUMN downtime BIGINT NOT NULL DEFAULT 0;"
    "UPDATE nefes_schema SET beat_at = (SELECT coalesce(max(at), 0) FROM nefes_events);",

    /* The rules become one text (rules/options.h), so that a new option needs no step here. */
    "ALTER TABLE nefes_games ADD COLUMN rules TEXT NOT NULL DEFAULT '';"
    "UPDATE nefes_games SET rules = 'size=' || size"
    "  || CASE handicap WHEN 0 THEN '' ELSE ' handicap=' || handicap END"
    "  || ' komi=' || CAST(komi_halves / 2.0 AS REAL)"
    "  || CASE counting WHEN 'area' THEN '' ELSE ' counting=' || counting END"
    "  || CASE agree_dead WHEN 0 THEN '' ELSE ' agree-dead' END"
    "  || CASE first_capture WHEN 0 THEN '' ELSE ' first-capture' END;"
    "ALTER TABLE nefes_games DROP COLUMN size;"
    "ALTER TABLE nefes_games DROP COLUMN komi_halves;"
    "ALTER TABLE nefes_games DROP COLUMN handicap;"
    "ALTER TABLE nefes_games DROP COLUMN counting;"
    "ALTER TABLE nefes_games DROP COLUMN agree_dead;"
    "ALTER TABLE nefes_games DROP COLUMN first_capture;",

    /* A room is one text (room_text.h). The seeker without a token is the lobby's lock. */
    "ALTER TABLE nefes_games ADD COLUMN room BIGINT NOT NULL DEFAULT 0;"
    "ALTER TABLE nefes_games ADD COLUMN first_move_seconds INTEGER NOT NULL DEFAULT 0;"
    "CREATE TABLE nefes_rooms ("
    "  id BIGINT PRIMARY KEY, code INTEGER NOT NULL UNIQUE, seq INTEGER NOT NULL,"
    "  state TEXT NOT NULL);"
    "CREATE TABLE nefes_seekers ("
    "  token_hash TEXT PRIMARY KEY, seen_at BIGINT NOT NULL, game BIGINT NOT NULL) @;"
    "INSERT INTO nefes_seekers VALUES ('', 0, 0);",
};

enum { SCHEMA_VERSION = COUNT_OF(MIGRATIONS) };

static void note_table(void *versioned, const char *const *columns) {
    *(bool *)versioned |= strcmp(columns[0], "nefes_schema") == 0;
}

static void note_version(void *version, const char *const *columns) {
    text_to_int(columns[0], version);
}

/* 0 for an empty database. */
static bool read_version(Database *database, int *version) {
    bool versioned = false;
    *version = 0;
    Query tables = {database->driver->list_tables, .visit = note_table, .context = &versioned};
    if (!database_query(database, &tables))
        return false;
    if (!versioned)
        return tables.rows == 0 ||
               error_set(&database->error, "it holds tables that nefes did not make");
    Query row = {"SELECT version FROM nefes_schema", .visit = note_version, .context = version};
    if (!database_query(database, &row))
        return false;
    if (row.rows != 1 || *version < 1)
        return error_set(&database->error, "it is damaged (its version is lost)");
    return *version <= SCHEMA_VERSION ||
           error_set(
               &database->error,
               "a newer nefes has written it (schema %d; this one knows %d), so upgrade nefes",
               *version, SCHEMA_VERSION);
}

static bool run_step(Database *database, int step) {
    Buffer sql = {0};
    for (const char *c = MIGRATIONS[step]; *c; c++) {
        if (*c == '@')
            buffer_append_text(&sql, database->driver->keyed_table);
        else
            buffer_append_char(&sql, *c);
    }
    buffer_printf(&sql, "UPDATE nefes_schema SET version = %d", step + 1);
    bool done = sql.failed ? error_set(&database->error, "out of memory")
                           : database->driver->script(database, sql.bytes);
    buffer_free(&sql);
    return done;
}

static bool migrate(Database *database) {
    int version = 0; /* read again under the lock: another process may have been quicker */
    bool done = database->driver->script(database, database->driver->begin_schema) &&
                read_version(database, &version);
    for (; done && version < SCHEMA_VERSION; version++)
        done = run_step(database, version);
    return database_end_transaction(database, done);
}

static bool check_tables(Database *database) {
    if (database->driver->script(database, "SELECT 1 FROM nefes_games, nefes_events LIMIT 0"))
        return true;
    Error cause = database->error;
    return error_set(&database->error, "it is damaged (%.400s)", cause.text);
}

bool schema_connect(Database *database) {
    int version;
    bool ready = database->driver->connect(database) && read_version(database, &version) &&
                 (version == 0 || check_tables(database)) &&
                 database->driver->configure(database) &&
                 (version == SCHEMA_VERSION || migrate(database));
    if (!ready && database->connection)
        database->driver->disconnect(database);
    return ready;
}
