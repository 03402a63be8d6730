/* What all connections share: how the server is set up, and its parts. */
#pragma once

#include "server/hub/hub.h"
#include "server/page/publication.h"

enum { MAX_PROXIES = 16 };

typedef struct {
    const char *public_url; /* or NULL */
    const char *lan_url;    /* or NULL */
    int proxy_count;
    Address proxies[MAX_PROXIES]; /* whose X-Forwarded-For is believed */
    int ping_seconds;
    const Publication *publication;
    HubSettings hub_settings;
    bool lacks_database; /* online play is off, though it was wanted */
    Hub *hub;            /* NULL if online play is off */
    Guard guard;
    Metrics metrics;
} Site;

/* Reads addresses between commas. */
bool site_trust_proxies(Site *site, const char *list, Error *error);
bool site_trusts(const Site *site, Address peer);

/* Where a request really comes from. */
Address site_client_address(const Site *site, Address peer, const char *forwarded_for);

/* Whether a page from `origin` may open a socket to `host`. Only browsers send an origin. */
bool site_allows_origin(const Site *site, const char *origin, const char *host);

/* What invitations begin with for a page that was asked of `host`; NULL if its own address serves.
 */
const char *site_invitation_base(const Site *site, const char *host);
