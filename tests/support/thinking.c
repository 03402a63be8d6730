#include "support/thinking.h"

#include "engine/model.h"

static Net *net;
Evaluator *evaluator;
Search *search;
Player *player;
Game game;

int fixture_open(void **state) {
    (void)state;
    net = model_load_built_in(9, NULL);
    evaluator = evaluator_new(net);
    search = search_new(4, 1);
    player = player_new(search, 1);
    return 0;
}

int fixture_close(void **state) {
    (void)state;
    player_free(player);
    search_free(search);
    evaluator_free(evaluator);
    net_free(net);
    return 0;
}

void start_empty(int size) {
    Rules rules = rules_default(size, 0);
    game_init(&game, &rules);
}

const char *choice(Strength strength) {
    static PointName name;
    Decision decision = player_move(player, evaluator, &game, game_to_move(&game), strength);
    name = point_name(game.rules.size, decision.point);
    return name.text;
}
