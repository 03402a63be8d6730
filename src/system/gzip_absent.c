/* Takes the place of gzip.c in a build without zlib. */
#include <string.h>

#include "system/gzip.h"
#include "system/system.h"

bool gzip_file_read(const char *path, size_t limit, Buffer *contents, Error *error) {
    return file_read(path, limit, contents, error) &&
           (strncmp(buffer_text(contents), "\x1f\x8b", 2) != 0 ||
            error_set(error,
                      "%s is packed, and this nefes was built without zlib: unpack it with gunzip",
                      path));
}
