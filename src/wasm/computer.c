/* The computer's moves, and its reading of the ending. */
#include "judge/ending.h"
#include "play/effort.h"
#include "play/marking.h"
#include "play/progress.h"
#include "wasm/engine.h"
#include "wasm/game.h"

void call_computer_start(PageEngine *engine, Game *game, int rung) {
    player_start(engine->player, game, game_to_move(game), effort_for(rung).strength);
}

int call_computer_affordable(int rung, int visits, double seconds) {
    return effort_visits_affordable(effort_for(rung), visits, seconds);
}

bool call_computer_think(PageEngine *engine, int affordable) {
    bool wanted = player_visits_wanted(engine->player, affordable) > 0;
    if (wanted)
        call_engine_visit(engine);
    return wanted;
}

PageDecision call_computer_decide(PageEngine *engine, Game *game, Concession made) {
    Decision decision = player_decide(engine->player, engine->evaluator);
    return (PageDecision){.point = decision.point,
                          .concession = concession_due(game, &decision, made),
                          .is_clearly_won = is_clearly_won(game, &decision)};
}

PageStatus call_status_read(PageEngine *engine, Game *game) {
    Status status;
    status_read(engine->evaluator, game, &status);
    PageStatus page = {.dead = page_point_set(status.dead, game->board.size), .lead = status.lead};
    for (int point = 0; point < board_points(&game->board); point++)
        APPEND(page.ownership, status.ownership[point]);
    return page;
}

bool call_ending_may_be_near(Game *game) {
    return ending_may_be_near(game);
}

PageEnding call_ending_read(PageEngine *engine, Game *game) {
    Ending ending;
    ending_read(engine->evaluator, game, game_to_move(game), &ending);
    bool to_capture[MAX_POINTS];
    marking_left_to_capture(game, ending.status.dead, to_capture);
    return (PageEnding){
        .to_capture = page_point_set(to_capture, game->board.size),
        .open = page_point_set(ending.open, game->board.size),
        .urgent = {ending.is_urgent, ending.move},
        .settled = ending.settled,
        .pass_is_safe = ending.pass_is_safe,
        .cost = ending.cost,
        .costs_game = ending.costs_game,
        .is_early_to_hand_over = is_early_to_hand_over(game, &ending),
    };
}
