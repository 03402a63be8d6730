/* Writes JSON into a Buffer, for the core, which uses no third-party library.
 * Every value takes its `key`, which is NULL inside an array and at the top. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/buffer.h"

typedef struct {
    Buffer *out;
    bool needs_comma;
} JsonWriter;

void write_object_start(JsonWriter *json, const char *key);
void write_object_end(JsonWriter *json);
void write_array_start(JsonWriter *json, const char *key);
void write_array_end(JsonWriter *json);

/* NULL is written as null, and malformed UTF-8 as U+FFFD. */
void write_string(JsonWriter *json, const char *key, const char *text);
void write_int(JsonWriter *json, const char *key, int64_t value);
void write_bool(JsonWriter *json, const char *key, bool value);

/* Rounded to at most `decimals` (0 to 6) places; null unless finite and below 10^12. */
void write_number(JsonWriter *json, const char *key, double value, int decimals);
