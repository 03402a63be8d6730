#include "system/system.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/random.h"

double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

int64_t wall_time(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

uint64_t fresh_seed(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return scramble((uint64_t)now.tv_sec << 30 ^ (uint64_t)now.tv_nsec) ^ (uint64_t)getpid();
}

bool file_read(const char *path, size_t limit, Buffer *contents, Error *error) {
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    if (!file)
        return error_set(error, "cannot open %s: %s", path, strerror(errno));
    char block[1 << 16];
    size_t total = 0, length;
    while (total <= limit && (length = fread(block, 1, sizeof block, file)) > 0) {
        buffer_append(contents, block, length);
        total += length;
    }
    int cause = ferror(file) ? errno : 0;
    if (file != stdin)
        fclose(file);
    if (cause || contents->failed)
        return error_set(error, "cannot read %s: %s", path, strerror(cause ? cause : ENOMEM));
    if (total > limit)
        return error_set(error, "%s is larger than the limit of %zu bytes", path, limit);
    return true;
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
