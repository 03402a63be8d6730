#include "server/http/routes.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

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

static HttpResponse file_response(const PageFile *file, const HttpRequest *request) {
    bool hashed = strncmp(file->name, "assets/", strlen("assets/")) == 0;
    HttpResponse response = {
        .type = media_type(file->name),
        .caching = hashed ? "public, max-age=31536000, immutable" : "no-cache",
        .gzipped = file->gzipped.bytes && accepts_gzip(request->accept_encoding),
    };
    response.body = response.gzipped ? file->gzipped : page_content(file);
    snprintf(response.tag, sizeof response.tag, "\"%s%s\"", file->hash,
             response.gzipped ? "-gz" : "");
    bool held =
        strstr(request->if_none_match, response.tag) || strcmp(request->if_none_match, "*") == 0;
    response.status = held ? 304 : 200;
    return response;
}

static HttpResponse config_response(const Site *site, const HttpRequest *request) {
    Buffer text = {0};
    page_write_config(&text, site->hub, site_invitation_base(site, request->host));
    return made_response(200, JSON, text);
}

static HttpResponse health_response(const Site *site) {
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
    const PageFile *file = page_find(*name ? name : "index.html");
    return file ? file_response(file, request) : route_text(404, "There is no such page.");
}
