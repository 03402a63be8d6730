#include "formats/archive.h"

#include <string.h>

#include "base/text.h"

bool archive_is_zip(const void *bytes, size_t length) {
    return length >= ARCHIVE_SIGNATURE_BYTES &&
           (memcmp(bytes, "PK\3\4", ARCHIVE_SIGNATURE_BYTES) == 0 ||
            memcmp(bytes, "PK\5\6", ARCHIVE_SIGNATURE_BYTES) == 0); /* one without members */
}

static bool has_extension(const char *path, const char *const *extensions) {
    const char *name = path;
    for (const char *at = path; *at; at++)
        if (*at == '/' || *at == '\\')
            name = at + 1;
    const char *dot = strrchr(name, '.');
    return dot && name[0] != '.' && text_find(dot + 1, extensions) >= 0;
}

bool archive_names_record(const char *path) {
    return has_extension(path, (const char *const[]){"sgf", "gib", "ngf", "ugf", "ugi", NULL});
}

bool archive_names_zip(const char *path) {
    return has_extension(path, (const char *const[]){"zip", NULL});
}
