/* How the page calls C: an export takes numbers, and answers by writing JSON to reply().
 * Text and bytes arrive as two arguments, a pointer and a length; a NUL follows them. */
#pragma once

#include "base/json_writer.h"
#include "rules/point.h"

/* Begins a function that the page runs with call('name', ...). */
#define WASM_EXPORT(name, ...)                                                                     \
    __attribute__((export_name(#name))) void export_##name(__VA_ARGS__);                           \
    void export_##name(__VA_ARGS__)

/* Takes one JSON value. If nothing is written, the call returns undefined. */
JsonWriter *reply(void);

/* Makes the call throw an Error, whatever else it writes. */
void reply_failure(const char *cause);

/* "black", "white" or null. */
void reply_colour(const char *key, Colour colour);

/* An array of the points that are set among the first `count`. */
void reply_points(const char *key, const bool *set, int count);

void reply_numbers(const char *key, const float *values, int count, int decimals);
