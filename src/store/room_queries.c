/* A room is one row, replaced whole. Its `seq` settles every race between processes. */
#include <stdlib.h>

#include "base/text.h"
#include "store/queries.h"
#include "store/room_text.h"

static void read_room(void *context, const char *const *columns) {
    Job *job = context;
    if (!*columns[2]) /* it has not changed */
        return;
    Room *room = job->room = calloc(1, sizeof *room);
    if (!room) {
        job->outcome = STORE_FAILED;
        return;
    }
    room->id = job->record.id;
    if (!text_to_int(columns[0], &room->code) || !text_to_int(columns[1], &room->seq) ||
        room->seq < 1 || !room_from_text(columns[2], room))
        job->outcome = STORE_DAMAGED;
}

JobOutcome query_read_room(Database *database, Job *job) {
    Query query = {"SELECT code, seq, CASE WHEN seq = $2 THEN '' ELSE state END FROM nefes_rooms "
                   "WHERE id = $1",
                   {NUMBER(job->record.id), NUMBER(job->record.skipped)},
                   read_room,
                   job};
    job->outcome = STORE_DONE;
    if (!database_query(database, &query))
        return database->met_damage ? STORE_DAMAGED : STORE_FAILED;
    return query.rows > 0 ? job->outcome : STORE_MISSING;
}

static JobOutcome write_row(Database *database, const Room *room, const char *text) {
    Query insert = {"INSERT INTO nefes_rooms (id, code, seq, state) VALUES ($1, $2, 1, $3) ON "
                    "CONFLICT DO NOTHING",
                    {NUMBER(room->id), NUMBER(room->code), TEXT(text)}};
    Query update = {"UPDATE nefes_rooms SET seq = $2, state = $3 WHERE id = $1 AND seq = $2 - 1",
                    {NUMBER(room->id), NUMBER(room->seq), TEXT(text)}};
    Query *query = room->seq == 1 ? &insert : &update;
    if (!database_query(database, query))
        return STORE_FAILED;
    return query->rows > 0 ? STORE_DONE : STORE_CONFLICT;
}

JobOutcome query_write_room(Database *database, const Job *job) {
    char *text = room_to_text(job->room);
    if (!text) {
        error_set(&database->error, "out of memory");
        return STORE_FAILED;
    }
    JobOutcome outcome = write_row(database, job->room, text);
    free(text);
    for (int i = 0; outcome == STORE_DONE && i < job->game_count; i++)
        if (query_write(database, &job->games[i], NULL) != STORE_DONE)
            outcome = STORE_FAILED;
    return outcome;
}
