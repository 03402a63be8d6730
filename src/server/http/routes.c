#include "server/http/routes.h"

#include <stdio.h>
#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

#include "base/text.h"
#include "server/page/template.h"

#define TEXT "text/plain; charset=utf-8"
#define JSON "application/json"

static const char *media_type(const char *name) {
    static const char *const TYPES[][2] = {
        {".html", "text/html; charset=utf-8"},
        {".js", "text/javascript; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".json", JSON},
        {".webmanifest", "application/manifest+json"},
        {".wasm", "application/wasm"},
        {".svg", "image/svg+xml"},
        {".png", "image/png"},
        {".jpg", "image/jpeg"},
        {".jpeg", "image/jpeg"},
        {".webp", "image/webp"},
        {".xml", "application/xml"},
        {".ico", "image/x-icon"},
        {".woff2", "font/woff2"},
        {".txt", TEXT},
    };
    const char *extension = strrchr(name, '.');
    for (int i = 0; extension && i < COUNT_OF(TYPES); i++)
        if (strcmp(extension, TYPES[i][0]) == 0)
            return TYPES[i][1];
    return "application/octet-stream";
}

/* Takes over `text`. */
static HttpResponse made_response(int status, const char *type, Buffer text) {
    return (HttpResponse){.status = text.failed ? 500 : status,
                          .type = type,
                          .caching = "no-store",
                          .body = {text.bytes, text.length},
                          .made = text};
}

HttpResponse route_text(int status, const char *line) {
    Buffer text = {0};
    buffer_printf(&text, "%s\n", line);
    return made_response(status, TEXT, text);
}

static bool accepts_gzip(const char *accept_encoding) {
    const char *gzip = strcasestr(accept_encoding, "gzip");
    if (!gzip)
        return false;
    /* A weight with no digit but zeros, as in "gzip;q=0.0", declines it. */
    size_t length = strcspn(gzip, ",");
    return !memchr(gzip, '=', length) || strcspn(gzip, "123456789") < length;
}

/* Completes a response that has its body. */
static HttpResponse tagged(HttpResponse response, const char *name, const char *hash,
                           const HttpRequest *request) {
    bool is_hashed = strncmp(name, "assets/", strlen("assets/")) == 0;
    response.type = media_type(name);
    response.caching = is_hashed ? "public, max-age=31536000, immutable" : "no-cache";
    snprintf(response.tag, sizeof response.tag, "\"%s%s\"", hash, response.gzipped ? "-gz" : "");
    bool held =
        strstr(request->if_none_match, response.tag) || strcmp(request->if_none_match, "*") == 0;
    response.status = held ? 304 : 200;
    return response;
}

static HttpResponse file_response(const PageFile *file, const HttpRequest *request) {
    bool gzipped = file->gzipped.bytes && accepts_gzip(request->accept_encoding);
    return tagged(
        (HttpResponse){.gzipped = gzipped, .body = gzipped ? file->gzipped : page_content(file)},
        file->name, file->hash, request);
}

/* In place. */
static void gzip(Buffer *text) {
    enum { WINDOW_BITS = 13, AS_GZIP = 16, MEMORY_LEVEL = 6 };
    Buffer packed = {0};
    z_stream stream = {.next_in = (const Bytef *)text->bytes, .avail_in = (uInt)text->length};
    int status = deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, WINDOW_BITS + AS_GZIP,
                              MEMORY_LEVEL, Z_DEFAULT_STRATEGY);
    while (status == Z_OK) {
        Bytef piece[4096];
        stream.next_out = piece;
        stream.avail_out = sizeof piece;
        status = deflate(&stream, Z_FINISH);
        buffer_append(&packed, piece, sizeof piece - stream.avail_out);
    }
    deflateEnd(&stream);
    packed.failed |= text->failed || status != Z_STREAM_END;
    buffer_free(text);
    *text = packed;
}

static HttpResponse filled_response(const Site *site, const PageFile *file,
                                    const HttpRequest *request) {
    char guess[300];
    snprintf(guess, sizeof guess, "http://%s/", request->host);
    Buffer text = {0};
    template_fill(file,
                  &(Filling){&site->publication->branding, site->public_url,
                             site->public_url ? site->public_url : guess},
                  &text);
    Digest digest = page_digest(bytes_of(&text));
    bool gzipped = accepts_gzip(request->accept_encoding);
    if (gzipped)
        gzip(&text);
    if (text.failed)
        return made_response(500, TEXT, text);
    return tagged((HttpResponse){.gzipped = gzipped, .body = bytes_of(&text), .made = text},
                  file->name, digest.text, request);
}

/* A link's `#` never reaches the server, so its query says that it is an invitation, and no more.
 */
static const PageFile *front_page(const char *query) {
    char name[32] = "";
    if (strncmp(query, "invite=", strlen("invite=")) == 0)
        snprintf(name, sizeof name, "invite-%.2s.html", query + strlen("invite="));
    return page_find(name) ? page_find(name) : page_find("index.html");
}

static HttpResponse config_response(const Site *site, const HttpRequest *request) {
    Buffer text = {0};
    page_write_config(&text, site->hub, !site->hub_settings.no_quick_play,
                      site_invitation_base(site, request->host));
    return made_response(200, JSON, text);
}

static HttpResponse health_response(const Site *site) {
    if (site->lacks_database)
        return route_text(503, "no database, so no online play");
    if (!site->hub)
        return route_text(200, "ok, without online play");
    return site->metrics.database_up ? route_text(200, "ok") : route_text(503, "database failing");
}

static HttpResponse metrics_response(const Site *site) {
    Buffer text = {0};
    metrics_write(&site->metrics, &text);
    return made_response(200, "text/plain; version=0.0.4; charset=utf-8", text);
}

HttpResponse route(const Site *site, const HttpRequest *request) {
    if (!request->reads)
        return route_text(405, "Only GET and HEAD are served.");
    const char *name = request->path + (*request->path == '/');
    if (strcmp(name, PAGE_CONFIG_NAME) == 0)
        return config_response(site, request);
    if (strcmp(name, "healthz") == 0)
        return health_response(site);
    if (strcmp(name, "metrics") == 0)
        return metrics_response(site);
    const BrandAsset *asset = branding_find(&site->publication->branding, name);
    if (asset)
        return tagged((HttpResponse){.body = bytes_of(&asset->content)}, name, "site", request);
    const PageFile *file = *name ? page_find(name) : front_page(request->query);
    if (!file)
        return route_text(404, "There is no such page.");
    HttpResponse response = template_has_markers(file) ? filled_response(site, file, request)
                                                       : file_response(file, request);
    if (strcmp(name, "embed.html") == 0 || strcmp(name, "embed.js") == 0)
        response.embedders = site->publication->embedders.bytes;
    return response;
}
