#include "system/gzip.h"

#include <errno.h>
#include <stdint.h>
#include <string.h>
#include <sys/stat.h>
#include <zlib.h>

static bool check_stream(gzFile file, const char *path, Error *error) {
    int code = Z_OK;
    gzerror(file, &code);
    if (code == Z_BUF_ERROR)
        return error_set(error, "%s is cut off: its gzip data ends early", path);
    if (code == Z_DATA_ERROR)
        return error_set(error, "%s is damaged: its gzip data does not unpack", path);
    return code == Z_OK ||
           error_set(error, "cannot read %s: %s", path, strerror(code == Z_ERRNO ? errno : ENOMEM));
}

static bool refuse_size(const char *path, size_t limit, Error *error) {
    return error_set(error, "%s is larger than the limit of %zu bytes", path, limit);
}

bool gzip_file_read(const char *path, size_t limit, Buffer *contents, Error *error) {
    struct stat status;
    if (stat(path, &status) == 0 && (uint64_t)status.st_size > limit)
        return refuse_size(path, limit, error);
    gzFile file = strcmp(path, "-") == 0 ? gzdopen(0, "rb") : gzopen(path, "rb");
    if (!file)
        return error_set(error, "cannot open %s: %s", path, strerror(errno));
    char block[1 << 16];
    for (int length; contents->length <= limit && !contents->failed &&
                     (length = gzread(file, block, sizeof block)) > 0;)
        buffer_append(contents, block, (size_t)length);
    bool is_whole = check_stream(file, path, error);
    gzclose(file);
    if (contents->failed)
        return error_set(error, "cannot read %s: %s", path, strerror(ENOMEM));
    return contents->length > limit ? refuse_size(path, limit, error) : is_whole;
}
