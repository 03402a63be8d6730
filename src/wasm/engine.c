#include "wasm/engine.h"

#include <stdlib.h>

enum { SEARCH_MEGABYTES = 48 };

static bool start(PageEngine *engine, Bytes model, uint32_t seed) {
    Error error;
    engine->net = net_load(model.at, model.count, &error);
    if (!engine->net)
        return reply_failure(error.text);
    engine->evaluator = evaluator_new(engine->net);
    engine->search = search_new(SEARCH_MEGABYTES, seed);
    engine->player = engine->search ? player_new(engine->search, seed) : NULL;
    return engine->evaluator && engine->player;
}

PageEngine *call_engine_open(Bytes model, uint32_t seed) {
    PageEngine *engine = calloc(1, sizeof *engine);
    if (engine && !start(engine, model, seed)) {
        call_free_engine(engine);
        return NULL;
    }
    return engine;
}

void call_free_engine(PageEngine *engine) {
    player_free(engine->player);
    search_free(engine->search);
    evaluator_free(engine->evaluator);
    net_free(engine->net);
    free(engine);
}

void call_engine_visit(PageEngine *engine) {
    search_run(engine->search, engine->evaluator, 1, NULL);
}

bool call_is_large_board(int size) {
    return is_large_board(size);
}
