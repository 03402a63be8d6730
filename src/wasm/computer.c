/* The computer's moves, and its reading of the ending. */
#include "judge/ending.h"
#include "wasm/engine.h"
#include "wasm/game.h"

bool call_computer_start(PageEngine *engine, Game *game, int rung) {
    if (rung > RUNG_HARD) /* saved by a release with a longer ladder */
        rung = RUNG_HARD;
    Strength strength =
        rung == 0 ? FINISHING_STRENGTH : (Strength){.rung = rung, .timed = true, .patient = true};
    player_start(engine->player, game, game_to_move(game), strength);
    return rung == RUNG_HARD;
}

bool call_computer_think(PageEngine *engine, int affordable) {
    bool wanted = player_visits_wanted(engine->player, affordable) > 0;
    if (wanted)
        call_engine_visit(engine);
    return wanted;
}

PageDecision call_computer_decide(PageEngine *engine) {
    Decision decision = player_decide(engine->player, engine->evaluator);
    return (PageDecision){.point = decision.point, .hopeless = decision.hopeless};
}

bool call_ending_may_be_near(Game *game) {
    return ending_may_be_near(game);
}

PageEnding call_ending_read(PageEngine *engine, Game *game) {
    Ending ending;
    ending_read(engine->evaluator, game, game_to_move(game), &ending);
    PageEnding page = {
        .dead = page_point_set(ending.status.dead, game->board.size),
        .open = page_point_set(ending.open, game->board.size),
        .lead = ending.status.lead,
        .settled = ending.settled,
        .pass_is_safe = ending.pass_is_safe,
        .cost = ending.cost,
        .costs_game = ending.costs_game,
    };
    for (int point = 0; point < board_points(&game->board); point++)
        APPEND(page.ownership, ending.status.ownership[point]);
    return page;
}
