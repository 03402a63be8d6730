#include "server/export.h"

#include <string.h>

#include "server/page/page.h"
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

bool page_export(const char *folder, Error *error) {
    Buffer config = {0};
    page_write_config(&config, false, NULL);
    bool written =
        export_file(folder, PAGE_CONFIG_NAME, (Bytes){config.bytes, config.length}, error);
    buffer_free(&config);
    /* Assets go first, so that a live site never names a file that is not there yet. */
    for (int assets = 1; assets >= 0; assets--)
        for (const PageFile *file = PAGE_FILES; written && file->name; file++)
            if ((strchr(file->name, '/') != NULL) == assets)
                written = export_file(folder, file->name, page_content(file), error);
    return written;
}
