/* nefes serve: the page and online games. */
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "cli/publication_options.h"
#include "server/server.h"
#include "store/store.h"

/* Another kind of URL, or libpq's "host=... password=...", would be taken for a path, and shown
 * with its password. */
static bool is_database(const char *location) {
    bool starts_with_setting = location[strcspn(location, "=/")] == '=';
    return store_is_postgres(location) ||
           (*location && !strstr(location, "://") && !starts_with_setting);
}

static int serve(const Command *command, int argc, char **argv, Publication *publication) {
    const char *site = NULL;
    ServerSettings settings = {.port = 8080,
                               .publication = publication,
                               .first_move_seconds = 30,
                               .players_per_address = 100,
                               .ping_seconds = 20};
    bool lan = false;
    const Option options[] = {
        {"host", "HOST", "the address to listen on (default 127.0.0.1)", .text = &settings.host},
        {"port", "N", "the port (default 8080; 0 takes any free one)", .integer = &settings.port,
         .most = 65535},
        {"lan", NULL, "listen on the local network too, and print that address", .flag = &lan},
        public_url_option(publication),
        allow_embed_option(publication),
        site_option(&site),
        {"db", "PLACE", "a SQLite file, or a postgresql:// URL", .text = &settings.database},
        {"no-online", NULL, "serve the page alone, without a database",
         .flag = &settings.no_online},
        {"no-quick-play", NULL, "do not pair visitors with strangers",
         .flag = &settings.no_quick_play},
        {"first-move-seconds", "N",
         "cancel strangers' game if one waits so long to begin (default 30)",
         .integer = &settings.first_move_seconds, .least = 1, .most = 3600},
        {"trust-proxy", "IP,...", "believe X-Forwarded-For from these addresses",
         .text = &settings.proxies},
        {"players-per-address", "N", "scale the limits for one address (default 100)",
         .integer = &settings.players_per_address, .least = 1, .most = 1000000},
        {"ping-seconds", "N", "ping a socket after this much silence (default 20)",
         .integer = &settings.ping_seconds, .least = 1, .most = 3600},
    };
    command_parse(command, options, COUNT_OF(options), argc, argv);
    if (lan && settings.host)
        return command_misused(command, "give either --lan or --host");
    if (settings.database && settings.no_online)
        return command_misused(command, "give either --db or --no-online");
    if (settings.database && !is_database(settings.database))
        return command_misused(command, "--db must be a file's path or a postgresql:// URL");
    if (!settings.host)
        settings.host = lan ? "0.0.0.0" : "127.0.0.1";
    Error error;
    bool served = (!site || branding_read(site, &publication->branding, &error)) &&
                  server_run(&settings, &error);
    return served ? EXIT_SUCCESS : command_fail(command, "%s", error.text);
}

static int run(const Command *command, int argc, char **argv) {
    Publication publication = {0};
    int status = serve(command, argc, argv, &publication);
    publication_free(&publication);
    return status;
}

const Command serve_command = {
    .name = "serve",
    .summary = "Serve the page and online games",
    .details = "Online games are kept in ~/.local/share/nefes/games.db, unless --db or\n"
               "XDG_DATA_HOME names another place.",
    .run = run,
};
