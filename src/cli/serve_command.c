/* nefes serve: the page and online games. */
#include <stdlib.h>

#include "base/text.h"
#include "cli/command.h"
#include "server/server.h"

static int run(const Command *command, int argc, char **argv) {
    ServerSettings settings = {.host = "127.0.0.1", .port = 8080};
    const Option options[] = {
        {"host", "HOST", "the address to listen on (default 127.0.0.1)", .text = &settings.host},
        {"port", "N", "the port (default 8080; 0 takes any free one)", .integer = &settings.port,
         .most = 65535},
    };
    command_parse(command, options, COUNT_OF(options), argc, argv);
    Error error;
    return server_run(&settings, &error) ? EXIT_SUCCESS : command_fail(command, "%s", error.text);
}

const Command serve_command = {
    .name = "serve", .summary = "Serve the page and online games", .run = run};
