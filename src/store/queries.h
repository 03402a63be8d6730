/* Records as rows: the SQL behind each job, the same on both databases. */
#pragma once

#include "store/database.h"
#include "store/store.h"

JobOutcome query_read(Database *database, Record *record);
JobOutcome query_find(Database *database, Record *record);

/* These three belong in a transaction. A conflict writes nothing, and leaves it usable. */
JobOutcome query_write(Database *database, const Record *record, const Record *sequel);
JobOutcome query_sweep(Database *database, int64_t before);
/* A write that proves that writing works again. */
bool query_probe(Database *database);
