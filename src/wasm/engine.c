#include "wasm/engine.h"

#include "wasm/bridge.h"

enum { SEARCH_MEGABYTES = 48 };

static Evaluator *evaluator;
static Search *search;
static Player *player;

Evaluator *engine_evaluator(void) {
    return evaluator;
}

Search *engine_search(void) {
    return search;
}

Player *engine_player(void) {
    return player;
}

/* Called once: what it makes lasts as long as the worker. */
WASM_EXPORT(engine_start, const void *model, size_t length, uint32_t seed) {
    static Net *net;
    Error error;
    net = net_load(model, length, &error);
    if (!net) {
        reply_failure(error.text);
        return;
    }
    evaluator = evaluator_new(net);
    search = search_new(SEARCH_MEGABYTES, seed);
    player = search ? player_new(search, seed) : NULL;
    if (!evaluator || !player)
        reply_failure("out of memory");
}
