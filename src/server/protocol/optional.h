/* Writing fields that may be null. */
#pragma once

#include "base/json_writer.h"

static inline void write_int_if(JsonWriter *json, const char *key, bool present, int64_t value) {
    if (present)
        write_int(json, key, value);
    else
        write_string(json, key, NULL);
}

/* Starts an object and returns true; or writes null. */
static inline bool write_object_if(JsonWriter *json, const char *key, bool present) {
    if (present)
        write_object_start(json, key);
    else
        write_string(json, key, NULL);
    return present;
}
