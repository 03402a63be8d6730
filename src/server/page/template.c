#include "server/page/template.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

static bool ends_with(const char *text, const char *end) {
    return strlen(text) >= strlen(end) && strcmp(text + strlen(text) - strlen(end), end) == 0;
}

bool template_has_markers(const PageFile *file) {
    return !strchr(file->name, '/') && !ends_with(file->name, ".js") &&
           memmem(file->plain.bytes, file->plain.length, "{{", 2);
}

static void append_escaped(const PageFile *file, const char *value, Buffer *out) {
    bool is_json = ends_with(file->name, ".webmanifest"), is_plain = ends_with(file->name, ".txt");
    for (; *value; value++) {
        if (!is_plain && strchr("&<>\"'\\", *value))
            buffer_printf(out, is_json ? "\\u%04x" : "&#%d;", *value);
        else
            buffer_append_char(out, *value);
    }
}

/* NULL or empty if the site has none. */
static const char *value_of(const char *name, const Filling *filling) {
    const Branding *branding = filling->branding;
    const char *logo = branding->logo.name;
    const char *const values[][2] = {
        {"name", branding->name},
        {"language", branding->language},
        {"logo", logo},
        {"pngLogo", ends_with(logo, ".png") ? logo : NULL},
        {"publicUrl", filling->public_url},
        {"base", filling->base},
        {"embedders", filling->embedders},
    };
    for (int i = 0; i < COUNT_OF(values); i++)
        if (strcmp(name, values[i][0]) == 0)
            return values[i][1];
    return NULL;
}

/* `marker` is NAME, or NAME:FALLBACK. */
static void fill_marker(const PageFile *file, char *marker, const Filling *filling, Buffer *out) {
    char *fallback = marker + strcspn(marker, ":");
    if (*fallback)
        *fallback++ = '\0';
    const char *value = value_of(marker, filling), *styles = filling->branding->styles.name;
    if (strcmp(marker, "styles") == 0 && *styles)
        buffer_printf(out, "<link rel=\"stylesheet\" href=\"%s\">", styles);
    else
        append_escaped(file, value && *value ? value : fallback, out);
}

void template_fill(const PageFile *file, const Filling *filling, Buffer *out) {
    const char *at = file->plain.bytes, *end = at + file->plain.length;
    for (const char *start, *stop; (start = memmem(at, (size_t)(end - at), "{{", 2)) &&
                                   (stop = memmem(start, (size_t)(end - start), "}}", 2));
         at = stop + 2) {
        char marker[128];
        snprintf(marker, sizeof marker, "%.*s", (int)(stop - start - 2), start + 2);
        buffer_append(out, at, (size_t)(start - at));
        fill_marker(file, marker, filling, out);
    }
    buffer_append(out, at, (size_t)(end - at));
}
