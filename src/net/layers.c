/* Memory for weights and activations. */
#include "net/layers.h"

#include <stdlib.h>
#include <string.h>

void *lines_new(size_t bytes) {
    size_t whole_lines = (bytes / CACHE_LINE + 1) * CACHE_LINE;
    void *memory = aligned_alloc(CACHE_LINE, whole_lines);
    return memory ? memset(memory, 0, whole_lines) : NULL;
}

float *floats_new(int rows, int columns) {
    return lines_new(sizeof(float) * (size_t)rows * (size_t)columns);
}
