/* nefes export: the page as static files. */
#include <stdio.h>
#include <stdlib.h>

#include "cli/command.h"
#include "server/export.h"

static int run(const Command *command, int argc, char **argv) {
    int first = command_parse(command, NULL, 0, argc, argv);
    if (argc - first != 1 || !*argv[first])
        return command_misused(command, "name one folder to write the page into");
    Error error;
    if (!page_export(argv[first], &error))
        return command_fail(command, "%s", error.text);
    puts("Wrote the page. Copy the folder to any web host.");
    return EXIT_SUCCESS;
}

const Command export_command = {
    .name = "export",
    .operands = "DIR",
    .summary = "Write the page as static files for any web host",
    .details = "The files work under any path. Online play is hidden, as it needs `nefes serve`.\n"
               "Other files in DIR are left alone.",
    .run = run,
};
