#include "system/folder.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

bool folder_make_for(const char *path, mode_t mode, Error *error) {
    char folder[PATH_MAX];
    if (snprintf(folder, sizeof folder, "%s", path) >= (int)sizeof folder)
        return error_set(error, "a path is longer than %d bytes", PATH_MAX - 1);
    for (char *slash = strchr(folder + (*folder == '/'), '/'); slash;
         slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(folder, mode) != 0 && errno != EEXIST)
            return error_set(error, "cannot make the folder %s: %s", folder, strerror(errno));
        *slash = '/';
    }
    return true;
}

bool folder_data_path(const char *name, Buffer *path, Error *error) {
    const char *data = getenv("XDG_DATA_HOME"), *home = getenv("HOME");
    if (data && *data == '/')
        buffer_printf(path, "%s/nefes/%s", data, name);
    else if (home && *home)
        buffer_printf(path, "%s/.local/share/nefes/%s", home, name);
    else
        return error_set(error, "there is no data folder, as HOME is not set");
    if (path->failed)
        return error_set(error, "out of memory");
    return folder_make_for(path->bytes, 0700, error);
}
