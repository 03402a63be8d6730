#include "support/network.h"

#include "engine/engine.h"

int network_set_up(void **state) {
    *state = engine_new(&(EngineSettings){.threads = 1, .seed = 1}, NULL);
    return *state ? 0 : -1;
}

int network_tear_down(void **state) {
    engine_free(*state);
    return 0;
}

Evaluator *evaluator_in(void **state) {
    return engine_evaluator(*state, 9);
}
