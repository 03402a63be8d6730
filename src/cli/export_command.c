/* nefes export: the page as static files. */
#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"
#include "cli/publication_options.h"
#include "server/export.h"

static int export(const Command *command, int argc, char **argv, Publication *publication) {
    const char *site = NULL;
    const Option options[] = {public_url_option(publication), allow_embed_option(publication),
                              site_option(&site)};
    int first = command_parse(command, options, COUNT_OF(options), argc, argv);
    if (argc - first != 1 || !*argv[first])
        return command_misused(command, "name one folder to write the page into");
    Error error;
    if ((site && !branding_read(site, &publication->branding, &error)) ||
        !page_export(argv[first], publication, &error))
        return command_fail(command, "%s", error.text);
    puts("Wrote the page. Copy the folder to any web host.");
    if (publication->public_url.length == 0)
        puts("For a sitemap, and for pictures in links' previews, give --public-url.");
    return EXIT_SUCCESS;
}

static int run(const Command *command, int argc, char **argv) {
    Publication publication = {0};
    int status = export(command, argc, argv, &publication);
    publication_free(&publication);
    return status;
}

const Command export_command = {
    .name = "export",
    .operands = "DIR",
    .summary = "Write the page as static files for any web host",
    .details = "The files work under any path. Online play is hidden, as it needs `nefes serve`.\n"
               "Other files in DIR are left alone.",
    .run = run,
};
