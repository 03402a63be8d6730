/* The records in a zip, by libzip. Nothing is written to the disk. */
#pragma once

#include "base/error.h"
#include "files/sources.h"

/* False, adding none, if the zip as a whole is damaged or past a limit of formats/archive.h. */
bool unzip_records(const char *path, const Buffer *bytes, RecordSources *sources, Error *error);
