/* Files that may be packed with gzip. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"

/* As file_read, but unpacks the file if it is packed. `limit` is for the result. */
bool gzip_file_read(const char *path, size_t limit, Buffer *contents, Error *error);
