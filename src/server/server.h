/* The web server as a whole: the page, and online games. */
#pragma once

#include "base/error.h"

typedef struct {
    const char *host;
    int port;               /* 0 takes any free port */
    const char *public_url; /* ends with a slash; or NULL */
} ServerSettings;

/* Prints its address, and serves until SIGTERM or SIGINT. False if it cannot start. */
bool server_run(const ServerSettings *settings, Error *error);
