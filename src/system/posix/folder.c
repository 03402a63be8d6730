#include "system/folder.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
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

bool folder_exists(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool folder_list(const char *folder, Buffer *names, Error *error) {
    DIR *listing = opendir(folder);
    if (!listing)
        return error_set(error, "cannot open %s: %s", folder, strerror(errno));
    for (const struct dirent *entry; (entry = readdir(listing));) {
        const char *name = entry->d_name;
        struct stat own, target;
        if (strcmp(name, ".") == 0 || strcmp(name, "..") == 0 ||
            fstatat(dirfd(listing), name, &own, AT_SYMLINK_NOFOLLOW) != 0 ||
            fstatat(dirfd(listing), name, &target, 0) != 0)
            continue;
        if (S_ISDIR(own.st_mode) || S_ISREG(target.st_mode))
            buffer_printf(names, "%s%s%c", name, S_ISDIR(own.st_mode) ? "/" : "", '\0');
    }
    closedir(listing);
    return !names->failed || error_set(error, "cannot list %s: out of memory", folder);
}
