/* A child process, with pipes to its standard input and from its standard output. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"

typedef struct Process Process;

typedef struct {
    bool by_signal;
    int number;         /* the signal's, or else the exit status */
    char log_tail[200]; /* the end of its standard error, unless that was shown */
} ProcessEnd;

/* Runs `command_line` through the shell: /bin/sh, or cmd.exe. Ctrl-C does not reach it. With
 * `shows_log` it writes to our standard error. */
Process *process_start(const char *command_line, bool shows_log, Error *error);

/* The descriptor of what it writes. */
int process_output(const Process *process);

/* Never blocks: what the process leaves unread is lost. Call interrupts_catch first. */
void process_send(Process *process, const char *text);
void process_close_input(Process *process);

/* Ends it, with whatever it has started, and frees it. */
ProcessEnd process_end(Process *process);

/* Quoted if need be, so that it can be pasted into that shell. */
void shell_append_word(Buffer *out, const char *word);
