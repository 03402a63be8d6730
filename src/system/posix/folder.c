#include "system/folder.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

bool folder_make_for(const char *path, unsigned mode, Error *error) {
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
    const char *data = getenv("XDG_DATA_HOME"), *home = folder_home();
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

const char *folder_home(void) {
    return getenv("HOME");
}

static bool is_later(struct timespec a, struct timespec b) {
    return a.tv_sec != b.tv_sec ? a.tv_sec > b.tv_sec : a.tv_nsec >= b.tv_nsec;
}

void folder_find_newest(const char *folder, const char *extension, Buffer *path) {
    DIR *listing = opendir(folder);
    if (!listing)
        return;
    struct timespec latest = {0};
    for (const struct dirent *entry; (entry = readdir(listing));) {
        const char *dot = strrchr(entry->d_name, '.');
        struct stat status;
        if (dot && strcmp(dot, extension) == 0 &&
            fstatat(dirfd(listing), entry->d_name, &status, 0) == 0 &&
            is_later(status.st_mtim, latest)) {
            latest = status.st_mtim;
            buffer_clear(path);
            buffer_printf(path, "%s%s", folder, entry->d_name);
        }
    }
    closedir(listing);
}
