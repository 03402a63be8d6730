#include "net/layers.h"

#include <stdlib.h>
#include <string.h>

void *arena_take(Arena *arena, size_t bytes) {
    size_t whole_lines = (bytes / CACHE_LINE + 2) * CACHE_LINE;
    void **memory = arena->failed ? NULL : aligned_alloc(CACHE_LINE, whole_lines);
    if (!memory) {
        arena->failed = true;
        return NULL;
    }
    memset(memory, 0, whole_lines);
    *memory = arena->newest;
    arena->newest = memory;
    return (char *)memory + CACHE_LINE;
}

float *arena_floats(Arena *arena, int rows, int columns) {
    return arena_take(arena, sizeof(float) * (size_t)rows * (size_t)columns);
}

void arena_free(Arena *arena) {
    while (arena->newest) {
        void **memory = arena->newest;
        arena->newest = *memory;
        free(memory);
    }
}

bool dense_init(Dense *layer, Arena *arena, int inputs, int outputs, float floor) {
    *layer = (Dense){.inputs = inputs, .outputs = outputs, .floor = floor};
    layer->weights = arena_floats(arena, inputs, padded(outputs));
    layer->bias = arena_floats(arena, 1, padded(outputs));
    return layer->weights && layer->bias;
}

void pool_channels(const float *restrict input, int rows, int channels, float *restrict mean,
                   float *restrict most) {
    memset(mean, 0, sizeof(float) * (size_t)channels);
    memcpy(most, input, sizeof(float) * (size_t)channels);
    for (int row = 0; row < rows; row++, input += padded(channels)) {
        for (int c = 0; c < channels; c++) {
            mean[c] += input[c];
            most[c] = input[c] > most[c] ? input[c] : most[c];
        }
    }
    for (int c = 0; c < channels; c++)
        mean[c] /= (float)rows;
}

void shift_channels(float *restrict values, int rows, int channels, const float *restrict shift) {
    for (int row = 0; row < rows; row++, values += padded(channels))
        for (int c = 0; c < channels; c++)
            values[c] += shift[c];
}
