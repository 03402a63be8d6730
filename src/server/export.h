/* The page as static files, for any web host. */
#pragma once

#include "base/error.h"

/* Writes the page, without online play, into `folder`, which is made if need be. */
bool page_export(const char *folder, Error *error);
