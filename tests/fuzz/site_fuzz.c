/* A libFuzzer target for what a site's owner gives: the input is tried as an address, as an origin,
 * and as a name in a page. None of them may break out of its place. */
#include <stdio.h>
#include <string.h>

#include "fuzz/fuzz.h"
#include "server/page/publication.h"
#include "server/page/template.h"

static Buffer filled(const char *name, Bytes template, const Branding *branding) {
    Buffer out = {0};
    template_fill(&(PageFile){name, .plain = template}, &(Filling){branding}, &out);
    return out;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    char *text = strndup((const char *)bytes, length);
    Publication publication = {0};
    if (publication_set_url(&publication, text, NULL))
        require(publication.public_url.bytes[publication.public_url.length - 1] == '/');
    if (publication_allow_embed(&publication, text, NULL))
        require(!strpbrk(publication.embedders.bytes, "; ,'*\r\n"));

    snprintf(publication.branding.name, sizeof publication.branding.name, "%s", text);
    Buffer name =
        filled("a.html", (Bytes){"{{name:x}}", strlen("{{name:x}}")}, &publication.branding);
    require(!strpbrk(buffer_text(&name), "<>\"'"));
    Buffer any = filled("a.webmanifest", (Bytes){text, strlen(text)}, &publication.branding);
    buffer_free(&name);
    buffer_free(&any);
    publication_free(&publication);
    free(text);
    return 0;
}
