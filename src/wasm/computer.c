/* The computer's moves and its reading of the ending, for web/src/play/jobs.ts. */
#include "judge/ending.h"
#include "player/player.h"
#include "wasm/bridge.h"
#include "wasm/engine.h"
#include "wasm/game.h"

/* Rung 0 asks for the strength that finishes a game on a person's behalf.
 * Answers whether the caller's clock must end the thinking. */
WASM_EXPORT(computer_start, int rung) {
    if (rung > RUNG_HARD) /* saved by a release with a longer ladder */
        rung = RUNG_HARD;
    Strength strength = rung == 0 ? FINISHING_STRENGTH : (Strength){.rung = rung, .timed = true};
    player_start(engine_player(), loaded_game(), game_to_move(loaded_game()), strength);
    write_bool(reply(), NULL, rung == RUNG_HARD);
}

/* Makes one visit if that is of use, and answers whether it was. */
WASM_EXPORT(computer_think, int affordable) {
    bool wanted = player_visits_wanted(engine_player(), affordable) > 0;
    if (wanted)
        search_run(engine_search(), engine_evaluator(), 1, NULL);
    write_bool(reply(), NULL, wanted);
}

WASM_EXPORT(computer_decide, void) {
    Decision decision = player_decide(engine_player(), engine_evaluator());
    write_object_start(reply(), NULL);
    write_int(reply(), "point", decision.point);
    write_bool(reply(), "hopeless", decision.hopeless);
    write_object_end(reply());
}

WASM_EXPORT(ending_may_be_near, void) {
    write_bool(reply(), NULL, ending_may_be_near(loaded_game()));
}

WASM_EXPORT(ending_read, void) {
    const Game *game = loaded_game();
    int points = board_points(&game->board);
    Ending ending;
    ending_read(engine_evaluator(), game, game_to_move(game), &ending);
    write_object_start(reply(), NULL);
    reply_points("dead", ending.status.dead, points);
    reply_points("open", ending.open, points);
    reply_numbers("ownership", ending.status.ownership, points, 2);
    write_number(reply(), "lead", ending.status.lead, 1);
    write_bool(reply(), "settled", ending.settled);
    write_bool(reply(), "passIsSafe", ending.pass_is_safe);
    write_int(reply(), "cost", ending.cost);
    write_bool(reply(), "costsGame", ending.costs_game);
    write_object_end(reply());
}
