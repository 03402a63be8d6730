#include "formats/game_link.h"

#include "base/text.h"
#include "formats/lines.h"

static const struct {
    const char *domain, *server;
} DOMAINS[] = {
    {"online-go.com", "ogs"},       {"gokgs.com", "kgs"},
    {"foxwq.com", "fox"},           {"tygem.com", "tygem"},
    {"tygemgo.com", "tygem"},       {"wbaduk.com", "wbaduk"},
    {"cyberoro.com", "wbaduk"},     {"pandanet-igs.com", "pandanet"},
    {"pandanet.co.jp", "pandanet"}, {"dragongoserver.net", "dgs"},
};

static bool is_in_domain(Span host, const char *domain) {
    Span name = span_of(domain);
    if (host.length < name.length)
        return false;
    size_t start = host.length - name.length;
    return span_find((Span){host.at + start, name.length}, domain) == 0 &&
           (start == 0 || host.at[start - 1] == '.');
}

const char *game_link_server(const char *text) {
    Span rest = span_of(text), link = span_take_word(&rest);
    if (rest.length > 0)
        return NULL;
    bool has_scheme = span_find(link, "https://") == 0 || span_find(link, "http://") == 0;
    if (has_scheme) {
        span_take_field(&link, '/');
        span_take_field(&link, '/');
    }
    Span host = span_take_field(&link, '/');
    host = span_take_field(&host, '?');
    host = span_take_field(&host, ':');
    for (int i = 0; i < COUNT_OF(DOMAINS); i++)
        if (is_in_domain(host, DOMAINS[i].domain))
            return DOMAINS[i].server;
    return has_scheme ? "other" : NULL;
}
