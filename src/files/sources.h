/* The records that paths lead to, read but not yet decoded: files, the members of zips, and what is
 * in folders. One that cannot be read keeps its place, with the cause, and spoils no other. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"

enum { SOURCES_MAX_BYTES = 512 << 20 }; /* together */

typedef struct {
    Buffer name; /* a path, which may go on inside a zip: "games.zip/2024/1.gib" */
    Buffer bytes;
    Buffer failure; /* empty, or a message that names it */
} RecordSource;

typedef struct {
    RecordSource *at;
    int count, capacity;
    size_t bytes;
    bool failed; /* for want of memory, or past SOURCES_MAX_BYTES; no more are added */
} RecordSources; /* empty when zeroed */

/* Fills the empty `sources`, with one at least for each path. "-" is standard input. A folder is
 * gone through in the order of its names, with those below it. On failure it stays empty. */
bool record_sources_gather(RecordSources *sources, char *const *paths, int count, Error *error);

/* Adds one source at least, or sets `failed`. It takes no folder. */
void record_sources_add_file(RecordSources *sources, const char *path);

void record_sources_free(RecordSources *sources);

/* For the readers of files and zips. The first takes over `bytes`. */
void record_sources_keep(RecordSources *sources, const char *name, Buffer *bytes);
void record_sources_refuse(RecordSources *sources, const char *message);
