/* The program's entry: finds the subcommand and runs it. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/command.h"
#include "system/program.h"

#define COMMAND(name) extern const Command name;
#include "commands.inc"
#undef COMMAND

static const Command *const COMMANDS[] = {
#define COMMAND(name) &(name),
#include "commands.inc" /* NOLINT(readability-duplicate-include) */
    NULL,
};

static void print_help(FILE *out) {
    fputs("Usage: nefes COMMAND [OPTION...]\n\nLearn and play Go.\n\nCommands:\n", out);
    for (const Command *const *command = COMMANDS; *command; command++)
        fprintf(out, "  %-10s %s\n", (*command)->name, (*command)->summary);
    fputs("\nOptions:\n"
          "  --help     show this text; after a command, that command's options\n"
          "  --version  show the version\n",
          out);
}

static int dispatch(int argc, char **argv) {
    const char *word = argv[0];
    if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0 || strcmp(word, "help") == 0) {
        print_help(stdout);
        return EXIT_SUCCESS;
    }
    if (strcmp(word, "--version") == 0) {
        puts("nefes " NEFES_VERSION);
        return EXIT_SUCCESS;
    }
    for (const Command *const *command = COMMANDS; *command; command++)
        if (strcmp(word, (*command)->name) == 0)
            return (*command)->run(*command, argc, argv);
    return command_misused(NULL, "unknown %s '%s'", word[0] == '-' ? "option" : "command", word);
}

int main(int argc, char **argv) {
    program_start();
    if (argc < 2) {
        print_help(stderr);
        return EXIT_USAGE;
    }
    int status = dispatch(argc - 1, argv + 1);
    if (status == EXIT_SUCCESS && (fflush(stdout) != 0 || ferror(stdout)))
        return command_fail(NULL, "cannot write to standard output");
    return status;
}
