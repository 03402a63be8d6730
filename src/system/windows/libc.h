/* Read before each file of src/net. Windows has no aligned_alloc, since its free could not release
 * one. malloc aligns to 16 bytes, and the compiler is told to count on no more. */
#pragma once

#include <stdlib.h>

#define aligned_alloc(alignment, size) malloc(size)
