/* Filling in what differs from site to site. web/tools/documents.mjs writes the {{markers}}. */
#pragma once

#include "server/page/branding.h"

/* Each text may be NULL. */
typedef struct {
    const Branding *branding;
    const char *public_url;
    const char *base;      /* the same, or else a guess from the request */
    const char *embedders; /* origins between spaces, for a host that sends no header about them */
} Filling;

bool template_has_markers(const PageFile *file);

/* Values are escaped as the kind of file needs. */
void template_fill(const PageFile *file, const Filling *filling, Buffer *out);
