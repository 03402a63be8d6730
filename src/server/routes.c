#include "server/routes.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "server/address.h"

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

HttpResponse route_refusal(int status, const char *why) {
    Buffer text = {0};
    buffer_printf(&text, "%s\n", why);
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
    response.body = response.gzipped ? file->gzipped : file->plain;
    snprintf(response.tag, sizeof response.tag, "\"%s%s\"", file->hash,
             response.gzipped ? "-gz" : "");
    bool held =
        strstr(request->if_none_match, response.tag) || strcmp(request->if_none_match, "*") == 0;
    response.status = held ? 304 : 200;
    return response;
}

/* Whether a Host header names the visitor's own machine, which a friend cannot reach. */
static bool host_is_local(const char *host) {
    char name[INET6_ADDRSTRLEN];
    bool bracketed = *host == '[';
    host += bracketed;
    snprintf(name, sizeof name, "%.*s", (int)strcspn(host, bracketed ? "]" : ":"), host);
    Address address;
    if (address_parse(name, &address))
        return address_is_loopback(address) || address_is_wildcard(address);
    return text_equals_ignoring_case(name, "localhost");
}

static HttpResponse config_response(const Site *site, const HttpRequest *request) {
    const char *base = site->public_url;
    if (!base && host_is_local(request->host))
        base = site->lan_url;
    Buffer text = {0};
    page_write_config(&text, false, base);
    return made_response(200, JSON, text);
}

HttpResponse route(const Site *site, const HttpRequest *request) {
    if (!request->reads)
        return route_refusal(405, "Only GET and HEAD are served.");
    const char *name = request->path + (*request->path == '/');
    if (strcmp(name, PAGE_CONFIG_NAME) == 0)
        return config_response(site, request);
    const PageFile *file = page_find(*name ? name : "index.html");
    return file ? file_response(file, request) : route_refusal(404, "There is no such page.");
}
