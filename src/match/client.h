/* A GTP engine in a child process, which may crash, hang or talk nonsense. */
#pragma once

#include "base/error.h"
#include "system/line_reader.h"
#include "system/process.h"

typedef struct {
    Process *process; /* NULL while none runs */
    LineReader replies;
    double patience; /* seconds for each reply */
    Buffer reply;    /* the last one, without "=" */
    Error trouble;   /* why the last call failed */
} Client;            /* zeroed at first */

typedef enum { REPLY_GIVEN, REPLY_REFUSED, REPLY_HUNG, REPLY_CRASHED } ReplyKind;

/* Runs `command_line` through the shell. */
bool client_start(Client *client, const char *command_line, double patience, bool shows_log);

/* After a hang or a crash the process is gone. */
ReplyKind client_ask(Client *client, const char *format, ...) PRINTF_LIKE(2, 3);

/* Asks it to quit, and then ends it and whatever it started. Harmless if none runs. */
void client_stop(Client *client);
