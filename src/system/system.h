/* What the core leaves to the operating system: time, chance and files. Paths are UTF-8. */
#pragma once

#include <stdint.h>

#include "base/buffer.h"
#include "base/error.h"

/* From an arbitrary start; never steps back. */
double seconds_now(void);

/* Milliseconds since 1970. */
int64_t wall_time(void);

/* A seed that differs from run to run. */
uint64_t fresh_seed(void);

bool file_exists(const char *path);

/* Appends the file to `contents`, refusing more than `limit` bytes. "-" is standard input. */
bool file_read(const char *path, size_t limit, Buffer *contents, Error *error);

/* Replaces the file whole or not at all, even if the program is killed. */
bool file_write(const char *path, const void *bytes, size_t length, Error *error);
