/* The web page inside the program. */
#pragma once

#include "base/buffer.h"

typedef struct {
    const char *bytes;
    size_t length;
} Bytes;

static inline Bytes bytes_of(const Buffer *buffer) {
    return (Bytes){buffer->bytes, buffer->length};
}

typedef struct {
    const char *name; /* from the page's root, as in "assets/main-4F2A.js" */
    const char *hash;
    Bytes plain;    /* none for the network, which the engine has embedded already */
    Bytes gzipped;  /* none unless the file compresses */
    int model_size; /* for a network, a board that it plays on */
} PageFile;

/* Ended by a file without a name. */
extern const PageFile PAGE_FILES[];

/* Ended by NULL. */
extern const char *const PAGE_LANGUAGES[];

#define PAGE_CONFIG_NAME "config.json"

typedef struct {
    char text[17];
} Digest;

/* For a name or a tag that changes with the content. */
Digest page_digest(Bytes content);

const PageFile *page_find(const char *name);
Bytes page_content(const PageFile *file);

/* `invitation_base` is NULL when the page's own address serves for invitations. */
void page_write_config(Buffer *out, bool online, bool quick_play, const char *invitation_base);
