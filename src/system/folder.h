/* Folders: making them, and finding the user's own. */
#pragma once

#include <sys/types.h>

#include "base/buffer.h"
#include "base/error.h"

/* Makes the missing folders that lead to the file at `path`. */
bool folder_make_for(const char *path, mode_t mode, Error *error);

/* Sets the empty `path` to `name` in the program's part of the user's data folder, and makes the
 * folders that lead there, for the user alone. */
bool folder_data_path(const char *name, Buffer *path, Error *error);
