/* The driver for SQLite: one file, with a write-ahead log that is synced at every commit. */
#include <fcntl.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "store/database.h"

/* A larger file would take too long to check at every start; its damage shows when it is read. */
enum { MAX_CHECKED_BYTES = 256 << 20 };

enum { PAGE_BYTES = 4096, MOST_LOG_PAGES = 1000, LEAST_FREE_BYTES = 16 * PAGE_BYTES };

typedef struct {
    sqlite3 *handle;
    sqlite3_stmt *statements[MAX_STATEMENTS];
    int64_t data_version; /* changes when another process commits */
} Connection;

static bool fail(Database *database) {
    sqlite3 *handle = ((Connection *)database->connection)->handle;
    int code = sqlite3_errcode(handle), cause = sqlite3_system_errno(handle);
    database->met_damage = code == SQLITE_CORRUPT || code == SQLITE_NOTADB;
    if (database->met_damage)
        return error_set(&database->error, "it is damaged (%s)", sqlite3_errmsg(handle));
    if (cause != 0 && (code == SQLITE_CANTOPEN || code == SQLITE_IOERR))
        return error_set(&database->error, "%s: %s", sqlite3_errmsg(handle), strerror(cause));
    return error_set(&database->error, "%s", sqlite3_errmsg(handle));
}

static bool run_script(Database *database, const char *sql) {
    sqlite3 *handle = ((Connection *)database->connection)->handle;
    /* SQLite would go on committing to a file that no later start will find. */
    int moved = 0;
    sqlite3_file_control(handle, "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    if (moved && sqlite3_get_autocommit(handle))
        return error_set(&database->error, "its file has been moved, replaced or deleted");
    return sqlite3_exec(handle, sql, NULL, NULL, NULL) == SQLITE_OK || fail(database);
}

static void bind_parameters(sqlite3_stmt *statement, const Value *parameters) {
    /* SQLite numbers parameters by first appearance, and takes "$2" for a mere name. */
    for (int i = 1; i <= sqlite3_bind_parameter_count(statement); i++) {
        Value value =
            parameters[strtol(sqlite3_bind_parameter_name(statement, i) + 1, NULL, 10) - 1];
        if (value.kind == VALUE_NUMBER)
            sqlite3_bind_int64(statement, i, value.number);
        else
            sqlite3_bind_text(statement, i, value.text, -1, SQLITE_STATIC);
    }
}

static void visit_row(sqlite3_stmt *statement, const Query *query) {
    const char *columns[MAX_COLUMNS];
    for (int i = 0; i < sqlite3_column_count(statement); i++) {
        const char *text = (const char *)sqlite3_column_text(statement, i);
        columns[i] = text ? text : "";
    }
    query->visit(query->context, columns);
}

static bool run_query(Database *database, Query *query, int number) {
    Connection *connection = database->connection;
    sqlite3_stmt **statement = &connection->statements[number];
    if (!*statement && sqlite3_prepare_v3(connection->handle, query->sql, -1,
                                          SQLITE_PREPARE_PERSISTENT, statement, NULL) != SQLITE_OK)
        return fail(database);
    bind_parameters(*statement, query->parameters);
    int status;
    for (; (status = sqlite3_step(*statement)) == SQLITE_ROW; query->rows++)
        if (query->visit)
            visit_row(*statement, query);
    if (sqlite3_column_count(*statement) == 0)
        query->rows = sqlite3_changes(connection->handle);
    bool succeeded = status == SQLITE_DONE || fail(database);
    sqlite3_reset(*statement);
    return succeeded;
}

static void note_soundness(void *sound, const char *const *columns) {
    *(bool *)sound = strcmp(columns[0], "ok") == 0;
}

static bool check_file(Database *database) {
    struct stat file;
    if (stat(database->location, &file) == 0 && file.st_size > MAX_CHECKED_BYTES)
        return true;
    bool sound = false;
    Query check = {"PRAGMA quick_check(1)", .visit = note_soundness, .context = &sound};
    return database_query(database, &check) &&
           (sound || error_set(&database->error, "it is damaged (it fails PRAGMA quick_check)"));
}

static bool open_file(Database *database) {
    Connection *connection = database->connection = calloc(1, sizeof *connection);
    if (!connection)
        return error_set(&database->error, "out of memory");
    /* Made here so that only its owner may read it. */
    int created = open(database->location, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (created >= 0)
        close(created);
    char *path = realpath(database->location, NULL); /* never ":memory:" or a "file:" URI */
    int status = sqlite3_open_v2(path ? path : database->location, &connection->handle,
                                 SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, NULL);
    free(path);
    if (status != SQLITE_OK)
        return fail(database);
    sqlite3_busy_timeout(connection->handle, DATABASE_PATIENCE_MS);
    /* Closing a file that is refused must not fold its log into it. */
    sqlite3_db_config(connection->handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    if (sqlite3_db_readonly(connection->handle, "main"))
        return error_set(&database->error, "its file is read-only");
    return check_file(database);
}

static void note_data_version(void *connection, const char *const *columns) {
    ((Connection *)connection)->data_version = strtoll(columns[0], NULL, 10);
}

static bool read_data_version(Database *database) {
    return database_query(database, &(Query){"PRAGMA data_version", .visit = note_data_version,
                                             .context = database->connection});
}

static uint64_t free_bytes(const Database *database) {
    struct statvfs disk;
    if (statvfs(database->location, &disk) != 0 || disk.f_blocks == 0) /* it does not say */
        return UINT64_MAX;
    return (uint64_t)(geteuid() == 0 ? disk.f_bfree : disk.f_bavail) * disk.f_frsize;
}

static void fold_log(sqlite3 *handle, int mode) {
    sqlite3_wal_checkpoint_v2(handle, "main", mode, NULL, NULL);
}

/* The log can be folded into the file only while the file has room to grow by as much. Left to
 * SQLite's fixed 4 MB, it would take that room on a small disk, and could then never shrink. */
static int on_commit(void *database, sqlite3 *handle, const char *name, int pages) {
    (void)name;
    if (free_bytes(database) < 2 * (uint64_t)pages * PAGE_BYTES + LEAST_FREE_BYTES)
        fold_log(handle, SQLITE_CHECKPOINT_TRUNCATE);
    else if (pages >= MOST_LOG_PAGES)
        fold_log(handle, SQLITE_CHECKPOINT_PASSIVE);
    return SQLITE_OK;
}

/* A heartbeat is one page, and may still fit where a move does not. */
static bool has_space(Database *database) {
    if (free_bytes(database) < LEAST_FREE_BYTES)
        fold_log(((Connection *)database->connection)->handle, SQLITE_CHECKPOINT_TRUNCATE);
    return free_bytes(database) >= LEAST_FREE_BYTES ||
           error_set(&database->error, "its disk is full");
}

static bool configure(Database *database) {
    sqlite3 *handle = ((Connection *)database->connection)->handle;
    sqlite3_db_config(handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, NULL);
    /* Changing the mode does not wait for another process that is starting on the same file. */
    for (int waited = 0;
         !run_script(database, "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
         waited += sqlite3_sleep(20))
        if (sqlite3_errcode(handle) != SQLITE_BUSY || waited > DATABASE_PATIENCE_MS)
            return false;
    sqlite3_wal_hook(handle, on_commit, database);
    return read_data_version(database);
}

static void close_file(Database *database) {
    Connection *connection = database->connection;
    for (int i = 0; i < MAX_STATEMENTS; i++)
        sqlite3_finalize(connection->statements[i]);
    sqlite3_close(connection->handle);
    free(connection);
    database->connection = NULL;
}

/* SQLite carries no messages: others learn only that something was committed. */
static bool notify(Database *database, const char *message) {
    (void)database, (void)message;
    return true;
}

static void listen_for_commits(Database *database, Hearer *hear, void *context) {
    const Connection *connection = database->connection;
    int64_t known = connection->data_version;
    if (read_data_version(database) && connection->data_version != known)
        hear(context, NULL);
}

const Driver SQLITE_DRIVER = {
    .begin = "BEGIN IMMEDIATE",
    .begin_schema = "BEGIN IMMEDIATE",
    .list_tables = "SELECT name FROM sqlite_master WHERE type = 'table'",
    .keyed_table = "WITHOUT ROWID",
    .connect = open_file,
    .configure = configure,
    .has_space = has_space,
    .disconnect = close_file,
    .script = run_script,
    .query = run_query,
    .notify = notify,
    .listen = listen_for_commits,
};
