#include "wasm/reply.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"

typedef struct Block {
    struct Block *next;
    max_align_t bytes[];
} Block;

/* Of the call under way. */
static Block *blocks;
static Error failure;

bool reply_failure(const char *cause) {
    return reply_cause() ? false : error_set(&failure, "%s", cause);
}

void *reply_allocate(size_t size) {
    Block *block = size < SIZE_MAX - sizeof *block ? calloc(1, sizeof *block + size) : NULL;
    if (!block) {
        reply_failure("out of memory");
        return NULL;
    }
    block->next = blocks;
    blocks = block;
    return block->bytes;
}

const char *reply_copy(const char *text) {
    size_t size = strlen(text) + 1;
    char *copy = reply_allocate(size);
    return copy ? memcpy(copy, text, size) : NULL;
}

/* A list's room doubles, so it is full when its count is zero or a power of two. */
void *reply_grow(void *items, int count, size_t item_size) {
    bool is_full = (count & (count - 1)) == 0;
    if (!is_full)
        return items;
    void *grown = reply_allocate((count > 0 ? 2 * count : 1) * item_size);
    return grown && count > 0 ? memcpy(grown, items, count * item_size) : grown;
}

const char *reply_cause(void) {
    return failure.text[0] ? failure.text : NULL;
}

void reply_end(void) {
    while (blocks) {
        Block *next = blocks->next;
        free(blocks);
        blocks = next;
    }
    failure.text[0] = '\0';
}
