/* The driver for PostgreSQL, which many processes share through LISTEN and NOTIFY. */
#include <inttypes.h>
#include <libpq-fe.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "store/database.h"

enum { INT8_OID = 20, TEXT_OID = 25 };

typedef struct {
    PGconn *handle;
    bool prepared[MAX_STATEMENTS];
} Connection;

static PGconn *handle_of(const Database *database) {
    return ((Connection *)database->connection)->handle;
}

static void disconnect(Database *database) {
    PQfinish(handle_of(database));
    free(database->connection);
    database->connection = NULL;
    database->descriptor = -1;
}

/* Keeps the first line alone: the others quote values, or give hints. */
static bool fail(Database *database, const char *message) {
    return error_set(&database->error, "%.*s", (int)strcspn(message, "\n"), message);
}

static bool drop(Database *database, const char *message) {
    fail(database, message);
    disconnect(database);
    return false;
}

/* libpq's own calls would wait for ever on a server that has stopped answering. */
static bool await_result(Database *database) {
    PGconn *handle = handle_of(database);
    while (PQisBusy(handle)) {
        if (poll(&(struct pollfd){PQsocket(handle), POLLIN}, 1, DATABASE_PATIENCE_MS) == 0)
            return drop(database, "the database server does not answer");
        if (!PQconsumeInput(handle))
            return drop(database, PQerrorMessage(handle));
    }
    return true;
}

static void visit_rows(PGresult *result, Query *query) {
    query->rows = (int)strtol(PQcmdTuples(result), NULL, 10);
    for (int row = 0; query->visit && row < PQntuples(result); row++) {
        const char *columns[MAX_COLUMNS];
        for (int i = 0; i < PQnfields(result); i++)
            columns[i] = PQgetvalue(result, row, i);
        query->visit(query->context, columns);
    }
}

/* Takes every result of what was `sent`. `query` may be NULL. */
static bool collect(Database *database, bool sent, Query *query) {
    if (!sent)
        return drop(database, PQerrorMessage(handle_of(database)));
    bool succeeded = true;
    while (await_result(database)) {
        PGresult *result = PQgetResult(handle_of(database));
        if (!result)
            return succeeded;
        ExecStatusType status = PQresultStatus(result);
        if (status != PGRES_COMMAND_OK && status != PGRES_TUPLES_OK)
            succeeded = fail(database, PQresultErrorMessage(result));
        else if (query)
            visit_rows(result, query);
        PQclear(result);
    }
    return false;
}

static bool run_script(Database *database, const char *sql) {
    return collect(database, PQsendQuery(handle_of(database), sql), NULL);
}

static bool run_query(Database *database, Query *query, int number) {
    Connection *connection = database->connection;
    char name[16], digits[MAX_PARAMETERS][24];
    const char *values[MAX_PARAMETERS];
    Oid types[MAX_PARAMETERS];
    int count = 0;
    for (; query->parameters[count].kind != VALUE_END; count++) {
        Value value = query->parameters[count];
        snprintf(digits[count], sizeof digits[count], "%" PRId64, value.number);
        values[count] = value.kind == VALUE_NUMBER ? digits[count] : value.text;
        types[count] = value.kind == VALUE_NUMBER ? INT8_OID : TEXT_OID;
    }
    snprintf(name, sizeof name, "s%d", number);
    if (!connection->prepared[number] &&
        !collect(database, PQsendPrepare(connection->handle, name, query->sql, count, types), NULL))
        return false;
    connection->prepared[number] = true;
    return collect(database,
                   PQsendQueryPrepared(connection->handle, name, count, values, NULL, NULL, 0),
                   query);
}

static void ignore_notice(void *context, const char *message) {
    (void)context, (void)message;
}

/* libpq would quote a malformed URL, password and all. */
static bool url_is_sound(const char *url) {
    PQconninfoOption *options = PQconninfoParse(url, NULL);
    bool sound = options;
    for (const PQconninfoOption *option = options; sound && option->keyword; option++)
        if (option->val &&
            (strcmp(option->keyword, "host") == 0 || strcmp(option->keyword, "dbname") == 0))
            sound = !strchr(option->val + (*option->val == '@'), '@');
    PQconninfoFree(options);
    return sound;
}

static bool connect_to_server(Database *database) {
    if (!url_is_sound(database->location))
        return error_set(
            &database->error,
            "its URL is malformed; in a password, write %%, @ and / as %%25, %%40 and %%2F");
    /* The URL overrides what stands before it. */
    const char *keys[] = {"connect_timeout", "tcp_user_timeout", "fallback_application_name",
                          "dbname",          "client_encoding",  NULL};
    const char *values[] = {"3", "10000", "nefes", database->location, "UTF8", NULL};
    Connection *connection = database->connection = calloc(1, sizeof *connection);
    if (!connection)
        return error_set(&database->error, "out of memory");
    connection->handle = PQconnectdbParams(keys, values, 1);
    if (PQstatus(connection->handle) != CONNECTION_OK)
        return drop(database, PQerrorMessage(connection->handle));
    PQsetNoticeProcessor(connection->handle, ignore_notice, NULL);
    database->descriptor = PQsocket(connection->handle);
    const char *encoding = PQparameterStatus(connection->handle, "server_encoding");
    if (encoding && strcmp(encoding, "UTF8") != 0 && strcmp(encoding, "SQL_ASCII") != 0)
        return error_set(&database->error, "its encoding is %s, and names need UTF8", encoding);
    return true;
}

/* A process that freezes inside a transaction must not hold up the others. Plans that were made
 * while the tables were small must still use their keys. */
static bool configure(Database *database) {
    return run_script(database, "SELECT set_config('synchronous_commit', 'on', false)"
                                "  WHERE current_setting('synchronous_commit') = 'off';"
                                "SET idle_in_transaction_session_timeout = '10s';"
                                "SET default_transaction_isolation = 'read committed';"
                                "SET enable_seqscan = off; SET jit = off;"
                                "LISTEN nefes");
}

/* Its disk is out of sight. */
static bool has_space(Database *database) {
    return database->connection;
}

static bool notify(Database *database, const char *message) {
    return database_query(database, &(Query){"SELECT pg_notify('nefes', $1)", {TEXT(message)}});
}

static void listen_for_messages(Database *database, Hearer *hear, void *context) {
    PGconn *handle = handle_of(database);
    bool connected = PQconsumeInput(handle);
    for (PGnotify *message; (message = PQnotifies(handle)); PQfreemem(message))
        if (message->be_pid != PQbackendPID(handle))
            hear(context, message->extra);
    if (!connected)
        drop(database, PQerrorMessage(handle));
}

const Driver POSTGRES_DRIVER = {
    .begin = "BEGIN",
    .begin_schema = "BEGIN; SELECT pg_advisory_xact_lock(hashtext('nefes'))",
    .list_tables = "SELECT relname FROM pg_class WHERE relkind = 'r' AND relname LIKE 'nefes\\_%' "
                   "AND pg_table_is_visible(oid)",
    .keyed_table = "",
    .connect = connect_to_server,
    .configure = configure,
    .has_space = has_space,
    .disconnect = disconnect,
    .script = run_script,
    .query = run_query,
    .notify = notify,
    .listen = listen_for_messages,
};
