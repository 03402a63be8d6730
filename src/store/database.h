/* A connection to either database, as the little that they do differently. SQL is common to
 * both, with parameters written $1, $2, ... Everything here blocks. */
#pragma once

#include <stdint.h>

#include "base/error.h"

enum { MAX_PARAMETERS = 16, MAX_COLUMNS = 16, MAX_STATEMENTS = 48, DATABASE_PATIENCE_MS = 5000 };

typedef struct {
    enum { VALUE_END, VALUE_NUMBER, VALUE_TEXT } kind;
    int64_t number;
    const char *text; /* NULL is SQL's NULL */
} Value;

#define NUMBER(value)                                                                              \
    { VALUE_NUMBER, .number = (int64_t)(value) }
#define TEXT(value)                                                                                \
    { VALUE_TEXT, .text = (value) }

typedef struct {
    const char *sql; /* a literal: it is prepared once, and known again by its address */
    Value parameters[MAX_PARAMETERS];
    /* Gets each row's columns as text, with "" for NULL. */
    void (*visit)(void *context, const char *const *columns);
    void *context;
    int rows; /* set to how many were returned or changed */
} Query;

/* Gets a message from another process; or NULL, if something unknown has changed. */
typedef void Hearer(void *context, const char *message);

typedef struct Database Database;

typedef struct {
    const char *begin;        /* starts a transaction that will write */
    const char *begin_schema; /* likewise, shutting out other processes' migrations */
    const char *list_tables;  /* the names of the tables that would clash with ours */
    const char *keyed_table;  /* ends the definition of a table that is read by its key */
    bool (*connect)(Database *database);   /* changes nothing that is stored */
    bool (*configure)(Database *database); /* once the database is known to be ours */
    bool (*has_space)(Database *database); /* for a move, as far as can be known beforehand */
    void (*disconnect)(Database *database);
    bool (*script)(Database *database, const char *sql);
    bool (*query)(Database *database, Query *query, int statement);
    bool (*notify)(Database *database, const char *message);         /* under 8,000 bytes */
    void (*listen)(Database *database, Hearer *hear, void *context); /* never waits */
} Driver;

extern const Driver SQLITE_DRIVER, POSTGRES_DRIVER;

struct Database {
    const Driver *driver;
    const char *location;
    void *connection;                       /* the driver's; NULL while there is none */
    int descriptor;                         /* readable when there is something to hear; or -1 */
    const char *statements[MAX_STATEMENTS]; /* the SQL that each number stands for */
    Error error;                            /* the last failure */
    bool met_damage;                        /* the last query failed on a damaged page */
};

bool database_query(Database *database, Query *query);

/* Commits if `succeeded`. Otherwise, or if that fails, rolls back and returns false. */
bool database_end_transaction(Database *database, bool succeeded);
