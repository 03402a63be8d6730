#include "server/page/page.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/json_writer.h"
#include "base/random.h"
#include "engine/model.h"

enum { CONFIG_VERSION = 1 };

const char *const PAGE_LANGUAGES[] = {"az", "en", "ru", "tr", NULL};

Digest page_digest(Bytes content) {
    uint64_t hash = content.length;
    for (size_t i = 0; i < content.length; i++)
        hash = scramble(hash + (unsigned char)content.bytes[i]);
    Digest digest;
    snprintf(digest.text, sizeof digest.text, "%016" PRIx64, hash);
    return digest;
}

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

void page_write_config(Buffer *out, bool online, bool quick_play, const char *invitation_base) {
    JsonWriter json = {out};
    write_object_start(&json, NULL);
    write_int(&json, "version", CONFIG_VERSION);
    write_bool(&json, "online", online);
    if (online && !quick_play)
        write_bool(&json, "quickPlay", false);
    write_string(&json, "invitationBase", invitation_base);
    write_object_end(&json);
    buffer_append_char(out, '\n');
}
