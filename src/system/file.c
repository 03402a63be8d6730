#include "system/system.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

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
