/* The web server as a whole: the page, and online games. */
#pragma once

#include "server/page/publication.h"

typedef struct {
    const char *host;
    int port; /* 0 takes any free port */
    const Publication *publication;
    const char *proxies;  /* addresses between commas; or NULL */
    const char *database; /* a path or a postgresql:// URL; NULL for the user's data folder */
    bool no_online, no_quick_play;
    int first_move_seconds;
    int players_per_address;
    int ping_seconds;
} ServerSettings;

/* Prints its address, and serves until SIGTERM or SIGINT. False if it cannot start. If only the
 * default database fails, it serves the page without online play. */
bool server_run(const ServerSettings *settings, Error *error);
