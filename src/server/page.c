#include "server/page.h"

#include <string.h>

#include "base/json_writer.h"
#include "host/folder.h"
#include "host/model.h"
#include "host/system.h"

enum { CONFIG_VERSION = 1 };

const PageFile *page_find(const char *name) {
    for (const PageFile *file = PAGE_FILES; file->name; file++)
        if (strcmp(file->name, name) == 0)
            return file;
    return NULL;
}

Bytes page_content(const PageFile *file) {
    Bytes content = file->plain;
    if (!content.bytes)
        content.bytes = model_bytes(&content.length);
    return content;
}

void page_write_config(Buffer *out, bool online, const char *invitation_base) {
    JsonWriter json = {out};
    write_object_start(&json, NULL);
    write_int(&json, "version", CONFIG_VERSION);
    write_bool(&json, "online", online);
    write_string(&json, "invitationBase", invitation_base);
    write_object_end(&json);
    buffer_append_char(out, '\n');
}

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
