/* The web page inside the program. */
#pragma once

#include "base/buffer.h"

typedef struct {
    const char *bytes;
    size_t length;
} Bytes;

typedef struct {
    const char *name; /* from the page's root, as in "assets/main-4F2A.js" */
    const char *hash;
    Bytes plain;    /* none for the network, which the engine has embedded already */
    Bytes gzipped;  /* none unless the file compresses */
    int model_size; /* for a network, a board that it plays on */
} PageFile;

/* Ended by a file without a name. */
extern const PageFile PAGE_FILES[];

/* The one file that differs from host to host. */
#define PAGE_CONFIG_NAME "config.json"

const PageFile *page_find(const char *name);
Bytes page_content(const PageFile *file);

/* `invitation_base` is NULL when the page's own address serves for invitations. */
void page_write_config(Buffer *out, bool online, const char *invitation_base);
