/* What a call from the page works with. Its arguments and its answer are plain structs, which the
 * page reads and writes in place (web/src/core/memory.ts); wasm/calls.h declares them.
 *
 * The page reads an answer after the call has returned, so an answer must not point to the stack,
 * nor to anything that the call frees. Memory from here lasts until it has been read. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __wasm__
#define WASM_EXPORT(name) __attribute__((export_name(#name)))
#else
#define WASM_EXPORT(name)
#endif

/* A NUL follows those that come from the page. */
typedef struct {
    const char *at;
    int count;
} Bytes;

/* Makes the call throw an Error with the first cause given, whatever it answers. Returns false. */
bool reply_failure(const char *cause);

/* Zeroed. When memory runs out, these give NULL and the call fails. */
WASM_EXPORT(reply_allocate) void *reply_allocate(size_t size);
const char *reply_copy(const char *text);

/* The `count` items, with room for one more. */
void *reply_grow(void *items, int count, size_t item_size);

/* Adds to a list of an answer, which is empty when zeroed. */
#define APPEND(list, ...)                                                                          \
    do {                                                                                           \
        void *grown = reply_grow((list).at, (list).count, sizeof *(list).at);                      \
        if (grown) {                                                                               \
            (list).at = grown;                                                                     \
            (list).at[(list).count++] = __VA_ARGS__;                                               \
        }                                                                                          \
    } while (0)

/* For whoever makes the call: why it failed, or NULL; and the end of its memory. */
WASM_EXPORT(reply_cause) const char *reply_cause(void);
WASM_EXPORT(reply_end) void reply_end(void);
