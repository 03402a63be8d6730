#include "cli/publication_options.h"

static bool set_url(void *publication, const char *url, Error *error) {
    return publication_set_url(publication, url, error);
}

static bool allow_embed(void *publication, const char *origin, Error *error) {
    return publication_allow_embed(publication, origin, error);
}

Option public_url_option(Publication *publication) {
    return (Option){"public-url", "URL", "the address to put in invitations and the sitemap",
                    .apply = set_url, .context = publication};
}

Option allow_embed_option(Publication *publication) {
    return (Option){"allow-embed", "ORIGIN", "let pages from this origin embed it; may be repeated",
                    .apply = allow_embed, .context = publication};
}

Option site_option(const char **path) {
    return (Option){"site", "FILE", "the site's name, logo, colours and first language, as JSON",
                    .text = path};
}
