/* What a player can type: a point, or a command by its word, its letter or its label. */
#pragma once

#include "terminal/terminal.h"

typedef struct {
    const char *word; /* the same in every language */
    char letter;
    const char *label;               /* a key */
    void (*run)(Terminal *terminal); /* NULL for save, which takes a name */
    Phase last_phase;                /* in which it can be given */
    bool (*has_button)(const Terminal *terminal);
} TerminalCommand;

/* Ended by a NULL word. */
extern const TerminalCommand TERMINAL_COMMANDS[];

/* Replaces the messages with what comes of `line`. */
void terminal_run_line(Terminal *terminal, const char *line);
