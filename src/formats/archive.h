/* What the hosts share about zips and folders of records. Each unzips with a library of its own. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* A zip is refused by what its directory says, before anything is unpacked; and a member as soon as
 * it proves longer than it said. */
enum {
    ARCHIVE_MAX_BYTES = 64 << 20,
    ARCHIVE_MAX_MEMBERS = 50000,
    ARCHIVE_MAX_UNPACKED_BYTES = 128 << 20, /* of its records together */
};

enum { ARCHIVE_SIGNATURE_BYTES = 4 };

bool archive_is_zip(const void *bytes, size_t length);

/* Whether a member or a file is a record by its name, and not hidden, as macOS's "._1.sgf" is. */
bool archive_names_record(const char *path);
bool archive_names_zip(const char *path);
