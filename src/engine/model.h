/* The network inside the program, or another from a file. */
#pragma once

#include "net/net.h"

/* `path` is NULL for the built-in network. $NEFES_KERNEL may name the kernel to use. */
Net *model_load(const char *path, Error *error);

/* The built-in model file itself. */
const void *model_bytes(size_t *length);
