#include "wasm/bridge.h"

#include <stdlib.h>

#include "rules/point_json.h"

static Buffer answer, failure;
static JsonWriter writer = {.out = &answer};

JsonWriter *reply(void) {
    return &writer;
}

void reply_failure(const char *cause) {
    if (failure.length == 0)
        buffer_printf(&failure, "!%s", cause);
}

void reply_colour(const char *key, Colour colour) {
    write_colour(&writer, key, colour);
}

void reply_points(const char *key, const bool *set, int count) {
    write_point_set(&writer, key, set, count);
}

void reply_numbers(const char *key, const float *values, int count, int decimals) {
    write_array_start(&writer, key);
    for (int i = 0; i < count; i++)
        write_number(&writer, NULL, values[i], decimals);
    write_array_end(&writer);
}

/* The calling convention itself, used by web/src/core/core.ts alone. */
__attribute__((export_name("bridge_allocate"))) void *bridge_allocate(size_t length);
__attribute__((export_name("bridge_free"))) void bridge_free(void *bytes);
__attribute__((export_name("bridge_begin"))) void bridge_begin(void);
__attribute__((export_name("bridge_answer"))) const char *bridge_answer(void);

void *bridge_allocate(size_t length) {
    return calloc(length + 1, 1);
}

void bridge_free(void *bytes) {
    free(bytes);
}

void bridge_begin(void) {
    buffer_clear(&answer);
    buffer_clear(&failure);
    writer.needs_comma = false;
}

/* JSON, nothing, or "!" and the cause of a failure. */
const char *bridge_answer(void) {
    if (answer.failed || failure.failed)
        return "!out of memory";
    return buffer_text(failure.length > 0 ? &failure : &answer);
}
