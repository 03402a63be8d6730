/* A site's own name, logo, colours and first language, from its settings file: see docs/site.md. */
#pragma once

#include "base/error.h"
#include "server/page/page.h"

/* Its name follows its content, like any asset's. */
typedef struct {
    char name[64]; /* empty if there is none */
    Buffer content;
} BrandAsset;

/* Zeros are no branding. */
typedef struct {
    char name[256];
    char language[3];
    BrandAsset logo, styles;
} Branding;

/* Free it whatever the result. */
bool branding_read(const char *path, Branding *branding, Error *error);
void branding_free(Branding *branding);

/* Or NULL. */
const BrandAsset *branding_find(const Branding *branding, const char *name);
