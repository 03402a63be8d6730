/* A subcommand and its options, described once for both parsing and --help. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/error.h"

#include "base/format.h"

enum { EXIT_USAGE = 2 };

typedef struct Command {
    const char *name;
    const char *operands; /* as in "FILE..."; NULL if it takes none */
    const char *summary;
    const char *details;      /* more for its --help, or NULL */
    bool takes_single_dashes; /* -name is --name */
    /* argv[0] is the command's name. Returns the exit status. */
    int (*run)(const struct Command *command, int argc, char **argv);
} Command;

/* Exactly one of the targets is set; it keeps its value unless the option is given. */
typedef struct {
    const char *name;  /* without the dashes */
    const char *value; /* as in "N"; NULL for a flag or a choice */
    const char *help;
    bool *flag;
    const char **text;
    int *integer;   /* from `least` to `most` */
    double *number; /* likewise */
    uint64_t *seed;
    int *choice; /* the index in `choices`, which ends with NULL */
    const char *const *choices;
    double least, most;
    /* Takes each value in turn, for an option that may be repeated. */
    bool (*apply)(void *context, const char *value, Error *error);
    void *context;
} Option;

/* Fills the options' targets and returns the index in `argv` of the first operand. Exits with 0
 * after --help, and with EXIT_USAGE after naming a wrong option or value. */
int command_parse(const Command *command, const Option *options, int count, int argc, char **argv);

/* Both print a line to standard error, with controls in it made harmless. The first returns
 * EXIT_FAILURE; the second points to --help and returns EXIT_USAGE. `command` may be NULL. */
int command_fail(const Command *command, const char *format, ...) PRINTF_LIKE(2, 3);
int command_misused(const Command *command, const char *format, ...) PRINTF_LIKE(2, 3);
