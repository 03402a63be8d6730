#include "server/page/publication.h"

#include <string.h>

#include "base/text.h"

/* All must fit in one header. */
enum { MAX_EMBEDDERS_BYTES = 2000 };

/* Appends the origin as browsers write it, and returns the path; NULL if it is no web address. */
static const char *take_origin(const char *url, Buffer *origin) {
    bool secure = strncmp(url, "https://", strlen("https://")) == 0;
    if ((!secure && strncmp(url, "http://", strlen("http://")) != 0) ||
        strpbrk(url, "?#@\\\"<> \t\r\n"))
        return NULL;
    const char *host = strstr(url, "//") + 2, *path = host + strcspn(host, "/");
    const char *usual_port = secure ? ":443" : ":80", *port = path - strlen(usual_port);
    const char *end = strncmp(port, usual_port, strlen(usual_port)) == 0 ? port : path;
    for (const char *at = url; at < end; at++)
        buffer_append_char(origin, ascii_lower(*at));
    return end > host ? path : NULL;
}

bool publication_set_url(Publication *publication, const char *url, Error *error) {
    buffer_clear(&publication->public_url);
    const char *path = take_origin(url, &publication->public_url);
    if (!path)
        return error_set(error, "it must be like https://go.example.org/");
    buffer_printf(&publication->public_url, "%s%s", path, url[strlen(url) - 1] == '/' ? "" : "/");
    return true;
}

bool publication_allow_embed(Publication *publication, const char *origin, Error *error) {
    Buffer *list = &publication->embedders;
    if (list->length > 0)
        buffer_append_char(list, ' ');
    const char *path = take_origin(origin, list);
    if (!path || (*path && strcmp(path, "/") != 0) ||
        strspn(buffer_text(list), "abcdefghijklmnopqrstuvwxyz0123456789-_.:/ ") != list->length)
        return error_set(
            error, "it must be an origin, like https://www.example.org: in ASCII, without a path");
    return list->length <= MAX_EMBEDDERS_BYTES ||
           error_set(error, "the origins may take %d characters in all", MAX_EMBEDDERS_BYTES);
}

void publication_free(Publication *publication) {
    buffer_free(&publication->public_url);
    buffer_free(&publication->embedders);
    branding_free(&publication->branding);
}
