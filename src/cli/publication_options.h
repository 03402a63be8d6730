/* The options that `serve` and `export` share. */
#pragma once

#include "cli/command.h"
#include "server/page/publication.h"

Option public_url_option(Publication *publication);
Option allow_embed_option(Publication *publication);
Option site_option(const char **path);
