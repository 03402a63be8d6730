/* The networks inside the program, or another from a file. */
#pragma once

#include "net/net.h"

/* $NEFES_KERNEL may name the kernel that these use. The file may be packed with gzip. */
Net *model_load(const char *path, Error *error);
Net *model_load_built_in(int size, Error *error);

/* The built-in model file for that size of board. */
const void *model_bytes(int size, size_t *length);
