/* Opening a game among many that are stored. */
#include <err.h>
#include <stdio.h>

#include "base/random.h"
#include "load.h"
#include "store/schema.h"
#include "store/store.h"
#include "system/system.h"

enum { OPENINGS = 1000, OPENINGS_A_SOCKET = 200, FILL_BATCH = 5000 };

#define ID_STEP INT64_C(100000000003)

/* Games `first` to `last`, each with two joins, five moves and a resignation. */
static bool insert_games(Database *database, int first, int last) {
#define NUMBERS "WITH RECURSIVE n (i) AS (SELECT $1 UNION ALL SELECT i + 1 FROM n WHERE i < $2) "
    Query games = {NUMBERS "INSERT INTO nefes_games SELECT i * $3, NULL, 0, 9, 11, 0, 'area', 0, "
                           "0, 'none', 0, 0, 0 FROM n",
                   {NUMBER(first), NUMBER(last), NUMBER(ID_STEP)}};
    Query events = {NUMBERS
                    ", e (seq, type) AS (VALUES (1, 'join'), (2, 'join'), (3, 'move'), (4, "
                    "'move'), (5, 'move'), (6, 'move'), (7, 'move'), (8, 'resign')) "
                    "INSERT INTO nefes_events SELECT i * $3, seq, 0, type, 2 - seq % 2, seq, seq, "
                    "CASE WHEN seq < 3 THEN $4 END, NULL, 0 FROM n CROSS JOIN e ORDER BY i, seq",
                    {NUMBER(first), NUMBER(last), NUMBER(ID_STEP),
                     TEXT("0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef")}};
    return database_query(database, &games) && database_query(database, &events);
}

static void fill(const char *location, int games) {
    Database database = {store_is_postgres(location) ? &POSTGRES_DRIVER : &SQLITE_DRIVER, location};
    bool filled = schema_connect(&database);
    for (int first = 1; filled && first <= games; first += FILL_BATCH)
        filled = insert_games(&database, first,
                              games - first < FILL_BATCH ? games : first + FILL_BATCH - 1);
    /* Games that came over years would have had this done; here it would run during the timing. */
    if (filled && store_is_postgres(location))
        filled = database_query(&database, &(Query){"VACUUM ANALYZE"}) &&
                 database_query(&database, &(Query){"CHECKPOINT"});
    if (!filled)
        errx(1, "cannot fill the database: %s", database.error.text);
    database.driver->disconnect(&database);
}

double measure_opening(const char *program, const char *database, int games) {
    fill(database, games);
    Target target = target_start(program, database);
    Random random = {1};
    Wire wire;
    double seconds[OPENINGS];
    for (int i = 0; i < OPENINGS; i++) {
        if (i % OPENINGS_A_SOCKET == 0) /* one socket would meet its limit on messages */
            wire_open(&wire, target);
        GameName game = game_id_name((GameId)((1 + random_below(&random, games)) * ID_STEP));
        double began_at = seconds_now();
        wire_send(&wire, "{\"type\":\"open\",\"id\":1,\"game\":\"%s\"}", game.text);
        wire_await_ok(&wire);
        seconds[i] = seconds_now() - began_at;
    }
    target_stop(target);
    printf("opening one of %d stored games: ", games);
    print_latencies(seconds, OPENINGS);
    putchar('\n');
    return seconds[OPENINGS / 2];
}
