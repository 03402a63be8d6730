/* The page as static files, for any web host. */
#pragma once

#include "server/page/publication.h"

/* What needs the site's address, such as the sitemap, is left out unless that is given. */
bool page_export(const char *folder, const Publication *publication, Error *error);
