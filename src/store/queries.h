/* Records as rows: the SQL behind each job, the same on both databases. */
#pragma once

#include "store/database.h"
#include "store/store.h"

JobOutcome query_read(Database *database, Record *record);
JobOutcome query_find(Database *database, Record *record);
bool query_uptime(Database *database, Uptime *uptime);

/* Outside a transaction, so that a process that freezes holds no lock on the one shared row.
 * `uptime` is what query_uptime has just read; it is kept up with what is stored. */
bool query_beat(Database *database, Uptime *uptime, int64_t now);

JobOutcome query_read_room(Database *database, Job *job);

/* The rest belong in a transaction. A conflict writes nothing, and leaves it usable. */
JobOutcome query_write_room(Database *database, const Job *job);
JobOutcome query_seek(Database *database, Job *job);
/* `sequel` may be NULL. */
JobOutcome query_write(Database *database, const Record *record, const Record *sequel);
JobOutcome query_sweep(Database *database, int64_t before);
/* A write that proves that writing works again. */
bool query_probe(Database *database);
