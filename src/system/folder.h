/* Folders: making and listing them, and finding the user's own. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"

/* Makes the missing folders that lead to the file at `path`. `mode` is as for chmod, and
 * means nothing on Windows. */
bool folder_make_for(const char *path, unsigned mode, Error *error);

/* Sets the empty `path` to `name` in the program's part of the user's data folder, and makes the
 * folders that lead there, for the user alone. */
bool folder_data_path(const char *name, Buffer *path, Error *error);

/* What "~" stands for, or NULL. */
const char *folder_home(void);

/* Sets `path` to the last written file in `folder` (which ends with a slash) whose name ends with
 * `extension`, such as ".sgf". If there is none, `path` is left alone. */
void folder_find_newest(const char *folder, const char *extension, Buffer *path);

bool folder_exists(const char *path);

/* Appends the names of its plain files and its folders, in no order, each with its NUL. A folder's
 * name ends in a slash. Links to folders are left out, as they may lead in a circle. */
bool folder_list(const char *folder, Buffer *names, Error *error);
