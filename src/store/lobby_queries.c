/* Those who wait for any opponent. One lock puts all processes' seekers in a row, so nobody is
 * paired twice. A seeker's row keeps the game for a while, for one whose answer was lost. */
#include <stdio.h>

#include "base/text.h"
#include "store/queries.h"

enum { REMEMBERED_MS = 10 * 60 * 1000 };

static void read_game(void *game, const char *const *columns) {
    text_to_uint64(columns[0], game);
}

static void read_seat(void *context, const char *const *columns) {
    Seat *seat = context;
    snprintf(seat->token_hash, sizeof seat->token_hash, "%s", columns[0]);
}

static bool note_seeker(Database *database, const Seat *seat, int64_t now, GameId game) {
    return database_query(
        database,
        &(Query){"INSERT INTO nefes_seekers (token_hash, seen_at, game) VALUES ($1, $2, $3) "
                 "ON CONFLICT (token_hash) DO UPDATE SET seen_at = $2, game = $3",
                 {TEXT(seat->token_hash), NUMBER(now), NUMBER(game)}});
}

static bool find_opponent(Database *database, Job *job) {
    Record *game = &job->record;
    int64_t now = game->created_at;
    Query other = {"SELECT token_hash FROM nefes_seekers WHERE game = 0 AND seen_at > $1 AND "
                   "token_hash <> $2 ORDER BY seen_at LIMIT 1",
                   {NUMBER(now - SEEKER_PATIENCE_MS), TEXT(game->seats[WHITE].token_hash)},
                   read_seat,
                   &game->seats[BLACK]};
    if (!database_query(database, &other))
        return false;
    if (other.rows == 0)
        return note_seeker(database, &game->seats[WHITE], now, 0);
    job->matched = game->id;
    return query_write(database, game, NULL) == STORE_DONE &&
           note_seeker(database, &game->seats[BLACK], now, game->id) &&
           note_seeker(database, &game->seats[WHITE], now, game->id);
}

JobOutcome query_seek(Database *database, Job *job) {
    const Seat *seat = &job->record.seats[WHITE];
    Query lock = {"UPDATE nefes_seekers SET seen_at = 0 WHERE token_hash = ''"};
    Query forget = {"DELETE FROM nefes_seekers WHERE token_hash <> '' AND seen_at < $1",
                    {NUMBER(job->record.created_at - REMEMBERED_MS)}};
    Query own = {"SELECT game FROM nefes_seekers WHERE token_hash = $1",
                 {TEXT(seat->token_hash)},
                 read_game,
                 &job->matched};
    bool done = database_query(database, &lock) && database_query(database, &forget) &&
                database_query(database, &own);
    if (done && job->matched == 0)
        done = job->kind == JOB_SEEK ? find_opponent(database, job)
                                     : note_seeker(database, seat, 0, 0);
    return done ? STORE_DONE : STORE_FAILED;
}
