/* Making folders. */
#pragma once

#include <sys/types.h>

#include "base/error.h"

/* Makes the missing folders that lead to the file at `path`. */
bool folder_make_for(const char *path, mode_t mode, Error *error);
