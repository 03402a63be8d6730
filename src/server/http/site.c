#include "server/http/site.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

static bool parse_part(const char *text, size_t length, Address *address) {
    char part[INET6_ADDRSTRLEN + 1];
    snprintf(part, sizeof part, "%.*s", (int)length, text);
    return address_parse(part, address);
}

bool site_trust_proxies(Site *site, const char *list, Error *error) {
    do {
        size_t length = strcspn(list, ",");
        if (site->proxy_count == MAX_PROXIES)
            return error_set(error, "at most %d proxies can be trusted", MAX_PROXIES);
        if (!parse_part(list, length, &site->proxies[site->proxy_count++]))
            return error_set(error, "the proxy '%.*s' is not an IP address", (int)length, list);
        list += length;
    } while (*list++);
    return true;
}

bool site_trusts(const Site *site, Address peer) {
    for (int i = 0; i < site->proxy_count; i++)
        if (IN6_ARE_ADDR_EQUAL(&site->proxies[i], &peer))
            return true;
    return false;
}

/* Each proxy adds its own peer at the end, and a client may write anything before that. */
Address site_client_address(const Site *site, Address peer, const char *forwarded_for) {
    size_t end = strlen(forwarded_for);
    while (end > 0 && site_trusts(site, peer)) {
        size_t start = end;
        while (start > 0 && !strchr(", ", forwarded_for[start - 1]))
            start--;
        if (start < end && !parse_part(forwarded_for + start, end - start, &peer))
            break;
        end = start > 0 ? start - 1 : 0;
    }
    return peer;
}

bool site_allows_origin(const Site *site, const char *origin, const char *host) {
    if (!*origin)
        return true;
    const char *scheme_end = strstr(origin, "://");
    if (scheme_end && text_equals_ignoring_case(scheme_end + strlen("://"), host))
        return true;
    size_t length = strlen(origin);
    return scheme_end && site->public_url && strncasecmp(site->public_url, origin, length) == 0 &&
           site->public_url[length] == '/';
}

/* Whether a Host header names the visitor's own machine, which a friend cannot reach. */
static bool host_is_local(const char *host) {
    bool bracketed = *host == '[';
    host += bracketed;
    size_t length = strcspn(host, bracketed ? "]" : ":");
    Address address;
    if (parse_part(host, length, &address))
        return address_is_loopback(address) || address_is_wildcard(address);
    return length == strlen("localhost") && strncasecmp(host, "localhost", length) == 0;
}

const char *site_invitation_base(const Site *site, const char *host) {
    return site->public_url || !host_is_local(host) ? site->public_url : site->lan_url;
}
