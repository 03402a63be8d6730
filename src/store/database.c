#include "store/database.h"

#include <assert.h>

bool database_query(Database *database, Query *query) {
    int number = 0;
    while (database->statements[number] && database->statements[number] != query->sql)
        number++;
    assert(number < MAX_STATEMENTS - 1);
    database->statements[number] = query->sql;
    query->rows = 0;
    database->met_damage = false;
    return database->connection && database->driver->query(database, query, number);
}

bool database_end_transaction(Database *database, bool succeeded) {
    if (succeeded && database->driver->script(database, "COMMIT"))
        return true;
    Error cause = database->error;
    if (database->connection)
        database->driver->script(database, "ROLLBACK");
    database->error = cause;
    return false;
}
