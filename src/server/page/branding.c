#include "server/page/branding.h"

#include <jansson.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "online/record.h"
#include "sgf/encoding.h"
#include "system/charset.h"
#include "system/system.h"

enum { VERSION = 1, MAX_SETTINGS_BYTES = 64 << 10, MAX_LOGO_BYTES = 1 << 20 };

static const char *const KEYS[] = {"version", "name",        "logo", "language",
                                   "colours", "darkColours", NULL};
static const char *const COLOUR_NAMES[] = {"accent",   "on-accent", "accent-soft", "paper",
                                           "surface",  "sunken",    "line",        "ink",
                                           "ink-soft", NULL};
static const char *const PICTURE_KINDS[] = {"svg", "png", "jpg", "jpeg", "webp", NULL};

static void name_asset(BrandAsset *asset, const char *extension) {
    snprintf(asset->name, sizeof asset->name, "assets/site-%s.%s",
             page_digest(bytes_of(&asset->content)).text, extension);
}

static bool read_logo(const char *settings_path, const char *name, BrandAsset *logo, Error *error) {
    const char *dot = name ? strrchr(name, '.') : NULL, *slash = strrchr(settings_path, '/');
    int kind = dot ? text_find(dot + 1, PICTURE_KINDS) : -1;
    if (kind < 0)
        return error_set(error, "logo must name an .svg, .png, .jpg or .webp file");
    Buffer path = {0};
    buffer_printf(&path, "%.*s%s", *name == '/' || !slash ? 0 : (int)(slash + 1 - settings_path),
                  settings_path, name);
    bool read = file_read(buffer_text(&path), MAX_LOGO_BYTES, &logo->content, error) &&
                (logo->content.length > 0 || error_set(error, "the logo %s is empty", name));
    buffer_free(&path);
    name_asset(logo, PICTURE_KINDS[kind]);
    return read;
}

static bool is_colour(const char *text) {
    return text && strlen(text) == strlen("#rrggbb") && *text == '#' &&
           strspn(text + 1, "0123456789abcdefABCDEF") == 6;
}

static bool write_theme(json_t *colours, const char *theme, Buffer *styles, Error *error) {
    if (!colours)
        return true;
    if (!json_is_object(colours))
        return error_set(error, "colours must be like {\"accent\": \"#0e6660\"}");
    buffer_printf(styles, ":root[data-theme=\"%s\"] {\n", theme);
    const char *accent = json_string_value(json_object_get(colours, "accent")), *name;
    if (is_colour(accent)) /* a tint of it, unless one follows */
        buffer_printf(styles, "  --accent-soft: %s24;\n", accent);
    for (void *at = json_object_iter(colours); at; at = json_object_iter_next(colours, at)) {
        name = json_object_iter_key(at);
        const char *colour = json_string_value(json_object_iter_value(at));
        int known = text_find(name, COLOUR_NAMES);
        if (known < 0)
            return error_set(
                error, "no colour is called '%s'; try accent, on-accent, paper, surface or ink",
                name);
        if (!is_colour(colour))
            return error_set(error, "the colour %s must be like \"#0e6660\"", name);
        buffer_printf(styles, "  --%s: %s;\n", COLOUR_NAMES[known], colour);
    }
    buffer_append_text(styles, "}\n");
    return true;
}

static bool check_keys(json_t *settings, Error *error) {
    const json_t *version = json_object_get(settings, "version");
    if (!json_is_object(settings))
        return error_set(error, "it must hold one JSON object");
    if (version && json_integer_value(version) != VERSION)
        return error_set(error, "its version is not %d, which this nefes reads", VERSION);
    for (void *at = json_object_iter(settings); at; at = json_object_iter_next(settings, at)) {
        const char *key = json_object_iter_key(at);
        int known = text_find(key, KEYS);
        if (known < 0 || strcmp(key, KEYS[known]) != 0)
            return error_set(error, "'%s' is none of name, logo, language, colours and darkColours",
                             key);
    }
    return true;
}

static bool read_words(const json_t *settings, Branding *branding, Error *error) {
    const json_t *name = json_object_get(settings, "name"),
                 *language = json_object_get(settings, "language");
    if (name && (json_string_length(name) == 0 || !name_is_allowed(json_string_value(name))))
        return error_set(error, "name must be 1 to %d characters, with no controls",
                         MAX_NAME_CHARACTERS);
    int code =
        json_is_string(language) ? text_find(json_string_value(language), PAGE_LANGUAGES) : -1;
    if (language && code < 0)
        return error_set(error, "language must be az, en, ru or tr");
    snprintf(branding->name, sizeof branding->name, "%s", name ? json_string_value(name) : "");
    snprintf(branding->language, sizeof branding->language, "%s",
             language ? PAGE_LANGUAGES[code] : "");
    return true;
}

static bool read_settings(const char *path, json_t *settings, Branding *branding, Error *error) {
    const json_t *logo = json_object_get(settings, "logo");
    Buffer *styles = &branding->styles.content;
    if (!check_keys(settings, error) || !read_words(settings, branding, error) ||
        (logo && !read_logo(path, json_string_value(logo), &branding->logo, error)) ||
        !write_theme(json_object_get(settings, "colours"), "light", styles, error) ||
        !write_theme(json_object_get(settings, "darkColours"), "dark", styles, error))
        return false;
    if (styles->length > 0)
        name_asset(&branding->styles, "css");
    return true;
}

/* In UTF-8, or as its byte order mark says. */
static json_t *parse(const Buffer *bytes, Error *error) {
    const SgfCharset *marked = sgf_marked_charset(bytes->bytes, bytes->length);
    Buffer text = {0};
    json_t *settings = NULL;
    json_error_t fault;
    if (charset_decode(marked ? marked->system_name : "UTF-8", buffer_text(bytes), bytes->length,
                       &text) != CHARSET_DECODED) {
        error_set(error, "it is not UTF-8; save it so");
    } else {
        size_t mark =
            strncmp(buffer_text(&text), "\uFEFF", strlen("\uFEFF")) == 0 ? strlen("\uFEFF") : 0;
        settings = json_loadb(buffer_text(&text) + mark, text.length - mark, JSON_REJECT_DUPLICATES,
                              &fault);
        if (!settings)
            error_set(error, "line %d is not JSON: %s", fault.line, fault.text);
    }
    buffer_free(&text);
    return settings;
}

bool branding_read(const char *path, Branding *branding, Error *error) {
    Buffer bytes = {0};
    Error cause;
    json_t *settings =
        file_read(path, MAX_SETTINGS_BYTES, &bytes, &cause) ? parse(&bytes, &cause) : NULL;
    bool read = settings && read_settings(path, settings, branding, &cause);
    json_decref(settings);
    buffer_free(&bytes);
    return read || error_set(error, "cannot use the site's settings %s: %s", path, cause.text);
}

void branding_free(Branding *branding) {
    buffer_free(&branding->logo.content);
    buffer_free(&branding->styles.content);
}

const BrandAsset *branding_find(const Branding *branding, const char *name) {
    if (*name && strcmp(name, branding->logo.name) == 0)
        return &branding->logo;
    return *name && strcmp(name, branding->styles.name) == 0 ? &branding->styles : NULL;
}
