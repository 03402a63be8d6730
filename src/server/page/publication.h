/* How a site presents the page, whether it is served or exported. */
#pragma once

#include "server/page/branding.h"

/* Begins as zeros. */
typedef struct {
    Buffer public_url; /* ends with a slash; or empty */
    Buffer embedders;  /* the origins that may frame it, between spaces */
    Branding branding;
} Publication;

bool publication_set_url(Publication *publication, const char *url, Error *error);
bool publication_allow_embed(Publication *publication, const char *origin, Error *error);
void publication_free(Publication *publication);
