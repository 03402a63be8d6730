/* In place of unzip.c, for a build without libzip. */
#include "files/unzip.h"

bool unzip_records(const char *path, const Buffer *bytes, RecordSources *sources, Error *error) {
    (void)bytes, (void)sources;
    return error_set(
        error, "%s is a zip, and this build of nefes has no libzip to read it; unpack it first",
        path);
}
