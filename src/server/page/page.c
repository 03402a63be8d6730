#include "server/page/page.h"

#include <string.h>

#include "base/json_writer.h"
#include "engine/model.h"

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
        content.bytes = model_bytes(file->model_size, &content.length);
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
