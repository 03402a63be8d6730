/* nefes serve: the page and online games. */
#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/text.h"
#include "cli/command.h"
#include "server/server.h"
#include "store/store.h"

/* Appends the address with a slash at its end, and without a port that browsers leave out. */
static bool tidy_url(const char *url, Buffer *tidy) {
    bool secure = strncmp(url, "https://", strlen("https://")) == 0;
    if ((!secure && strncmp(url, "http://", strlen("http://")) != 0) ||
        strpbrk(url, "?#@\\\"<> \t\r\n"))
        return false;
    const char *host = strstr(url, "//") + 2, *path = host + strcspn(host, "/");
    const char *usual_port = secure ? ":443" : ":80", *port = path - strlen(usual_port);
    const char *end = strncmp(port, usual_port, strlen(usual_port)) == 0 ? port : path;
    buffer_printf(tidy, "%.*s%s%s", (int)(end - url), url, path,
                  url[strlen(url) - 1] == '/' ? "" : "/");
    return end > host && !tidy->failed;
}

/* Another kind of URL, or libpq's "host=... password=...", would be taken for a path, and shown
 * with its password. */
static bool is_database(const char *location) {
    bool starts_with_setting = location[strcspn(location, "=/")] == '=';
    return store_is_postgres(location) ||
           (*location && !strstr(location, "://") && !starts_with_setting);
}

static int serve(const Command *command, ServerSettings settings) {
    Buffer url = {0};
    Error error;
    int status = EXIT_SUCCESS;
    if (settings.public_url && !tidy_url(settings.public_url, &url)) {
        status = command_misused(command, "--public-url must be like https://go.example.org/");
    } else {
        settings.public_url = url.bytes;
        if (!server_run(&settings, &error))
            status = command_fail(command, "%s", error.text);
    }
    buffer_free(&url);
    return status;
}

static int run(const Command *command, int argc, char **argv) {
    ServerSettings settings = {.port = 8080, .players_per_address = 100, .ping_seconds = 20};
    bool lan = false;
    const Option options[] = {
        {"host", "HOST", "the address to listen on (default 127.0.0.1)", .text = &settings.host},
        {"port", "N", "the port (default 8080; 0 takes any free one)", .integer = &settings.port,
         .most = 65535},
        {"lan", NULL, "listen on the local network too, and print that address", .flag = &lan},
        {"public-url", "URL", "the address to put in invitations", .text = &settings.public_url},
        {"db", "PLACE", "a SQLite file, or a postgresql:// URL", .text = &settings.database},
        {"no-online", NULL, "serve the page alone, without a database",
         .flag = &settings.no_online},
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
    return serve(command, settings);
}

const Command serve_command = {
    .name = "serve",
    .summary = "Serve the page and online games",
    .details = "Online games are kept in ~/.local/share/nefes/games.db, unless --db or\n"
               "XDG_DATA_HOME names another place.",
    .run = run,
};
