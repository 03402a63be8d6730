#include "system/system.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool file_exists(const char *path) {
    struct stat status;
    return stat(path, &status) == 0;
}

/* Closes `file` in any case. */
static bool write_and_close(FILE *file, const void *bytes, size_t length, bool durable) {
    if (!file)
        return false;
    bool written = fwrite(bytes, 1, length, file) == length && fflush(file) == 0 &&
                   (!durable || fsync(fileno(file)) == 0);
    return fclose(file) == 0 && written;
}

/* `part` is a new file beside `path`, never open to more people than the old one was. */
static bool fill_and_rename(const char *part, const char *path, const struct stat *old,
                            const void *bytes, size_t length) {
    mode_t mode = old ? old->st_mode & 0777 : 0666;
    int descriptor = open(part, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    if (descriptor < 0)
        return false;
    FILE *file = fdopen(descriptor, "wb");
    if (!file)
        close(descriptor);
    if (write_and_close(file, bytes, length, true) && (!old || chmod(part, mode) == 0) &&
        rename(part, path) == 0)
        return true;
    int cause = errno;
    unlink(part);
    errno = cause;
    return false;
}

/* Renaming alone would replace a read-only file too. */
static bool replace_file(const char *path, const struct stat *old, const void *bytes,
                         size_t length) {
    if (old && faccessat(AT_FDCWD, path, W_OK, AT_EACCESS) != 0)
        return false;
    const char *slash = strrchr(path, '/');
    Buffer part = {0};
    buffer_append(&part, path, slash ? (size_t)(slash + 1 - path) : 0);
    buffer_printf(&part, ".nefes-%" PRIx64 ".part", fresh_seed());
    bool replaced = !part.failed && fill_and_rename(part.bytes, path, old, bytes, length);
    buffer_free(&part);
    return replaced;
}

bool file_write(const char *path, const void *bytes, size_t length, Error *error) {
    struct stat old;
    bool exists = stat(path, &old) == 0, written;
    if (exists && !S_ISREG(old.st_mode)) { /* a pipe or a terminal */
        written = write_and_close(fopen(path, "wb"), bytes, length, false);
    } else {
        char *target = realpath(path, NULL); /* so that a link stays a link */
        written = replace_file(target ? target : path, exists ? &old : NULL, bytes, length);
        free(target);
    }
    return written || error_set(error, "cannot write %s: %s", path, strerror(errno));
}
