#include "server/export.h"

#include <string.h>

#include "server/page/template.h"
#include "system/folder.h"
#include "system/system.h"

static bool export_file(const char *folder, const char *name, Bytes content, Error *error) {
    Buffer path = {0};
    buffer_printf(&path, "%s/%s", folder, name);
    bool written = folder_make_for(buffer_text(&path), 0777, error) &&
                   file_write(buffer_text(&path), content.bytes, content.length, error);
    buffer_free(&path);
    return written;
}

static bool export_page_file(const char *folder, const PageFile *file,
                             const Publication *publication, Error *error) {
    if (!template_has_markers(file))
        return export_file(folder, file->name, page_content(file), error);
    const char *url = publication->public_url.bytes;
    /* The site may have a robots.txt of its own, and has no invitations. */
    if (strcmp(file->name, "robots.txt") == 0 ||
        strncmp(file->name, "invite-", strlen("invite-")) == 0 ||
        (!url && strcmp(file->name, "sitemap.xml") == 0))
        return true;
    Buffer text = {0};
    template_fill(file, &(Filling){&publication->branding, url, url, publication->embedders.bytes},
                  &text);
    bool written = export_file(folder, file->name, bytes_of(&text), error);
    buffer_free(&text);
    return written;
}

static bool export_asset(const char *folder, const BrandAsset *asset, Error *error) {
    return !*asset->name || export_file(folder, asset->name, bytes_of(&asset->content), error);
}

bool page_export(const char *folder, const Publication *publication, Error *error) {
    Buffer config = {0};
    page_write_config(&config, false, false, NULL);
    bool written = export_file(folder, PAGE_CONFIG_NAME, bytes_of(&config), error) &&
                   export_asset(folder, &publication->branding.logo, error) &&
                   export_asset(folder, &publication->branding.styles, error);
    buffer_free(&config);
    /* Assets go first, so that a live site never names a file that is not there yet. */
    for (int assets = 1; assets >= 0; assets--)
        for (const PageFile *file = PAGE_FILES; written && file->name; file++)
            if ((strchr(file->name, '/') != NULL) == assets)
                written = export_page_file(folder, file, publication, error);
    return written;
}
