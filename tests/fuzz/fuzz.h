/* What every libFuzzer target shares. */
#pragma once

#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

/* libFuzzer shows the line, and keeps the input. */
static inline void require(bool holds) {
    if (!holds)
        abort();
}

static inline bool is_json(const char *text) {
    json_t *parsed = json_loads(text, JSON_REJECT_DUPLICATES | JSON_DECODE_ANY, NULL);
    json_decref(parsed);
    return parsed != NULL;
}
