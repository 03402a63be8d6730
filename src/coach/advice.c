#include "coach/advice.h"

#include <math.h>

#include "tactics/ladder.h"

/* A learner's ordinary move loses several points. The coach interrupts for a loss that it can
 * explain on the board, and for any other only when it is large. */
static const float EXPLAINED_LOSS = 5, UNEXPLAINED_LOSS = 18;

/* The search's line grows unreliable as it goes on, and a learner can follow few moves. */
enum { SHOWN_MOVES = 5 };

Hint coach_hint(const Coach *coach, const Game *game) {
    Colour colour = game_to_move(game);
    Strength strength = {.rung = RUNG_HARD, .visits = coach->visits};
    Point move = player_move(coach->player, coach->evaluator, game, colour, strength).point;
    return (Hint){move, reason_for_move(coach->evaluator, game, colour, move)};
}

/* Ends with a move of the opponent's, and before any pass. */
static void keep_punishment(const Candidate *played, Judgement *judgement) {
    int length = 0;
    while (length < SHOWN_MOVES && length + 1 < played->line_length &&
           played->line[length + 1] != PASS) {
        judgement->punishment[length] = played->line[length + 1];
        length++;
    }
    judgement->punishment_length = length > 0 && length % 2 == 0 ? length - 1 : length;
}

static bool is_about_capture(ReasonCode fault) {
    return fault == REASON_SELF_ATARI || fault == REASON_LEFT_IN_ATARI ||
           fault == REASON_RAN_IN_LADDER || fault == REASON_RAN_IN_VAIN ||
           fault == REASON_ALLOWS_CAPTURE || fault == REASON_ALLOWS_LADDER;
}

/* The search may leave doomed stones for later, but a learner told of a capture should see it. */
static bool keep_capture(const Game *game, Judgement *judgement) {
    Point target = judgement->fault.at;
    ChaseLine line;
    if (!is_about_capture(judgement->fault.code) || game->board.stone[target] == EMPTY ||
        !ladder_catches(&game->board, target, game_to_move(game), &line) || line.length > MAX_LINE)
        return false;
    Game shown = *game;
    for (int i = 0; i < line.length; i++) {
        if (line.moves[i] == PASS || game_play(&shown, line.moves[i]).legality != MOVE_LEGAL)
            return false;
        judgement->punishment[i] = line.moves[i];
    }
    judgement->punishment_length = line.length;
    return true;
}

Judgement coach_judge(const Coach *coach, const Game *game) {
    Move move = game->moves[game->move_count - 1];
    Judgement judgement = {.played = move.point};
    Game before = *game;
    game_undo(&before);
    search_start(coach->search, &before, move.colour);
    int wanted = coach->visits - search_visits(coach->search);
    /* Even a reused tree that is large enough needs a visit, to make its root ready. */
    search_run(coach->search, coach->evaluator, wanted > 1 ? wanted : 1, NULL);
    Candidate best;
    search_candidates(coach->search, &best, 1);
    if (best.point == move.point)
        return judgement;
    Candidate played = search_probe(coach->search, coach->evaluator, move.point, coach->visits);
    judgement.loss = fmaxf(best.estimate.lead - played.estimate.lead, 0);
    if (judgement.loss < EXPLAINED_LOSS)
        return judgement;

    Mistake mistake = {move.point, best.point, played.line_length > 1 ? played.line[1] : NO_POINT,
                       judgement.loss};
    judgement.fault = reason_for_mistake(coach->evaluator, &before, move.colour, &mistake);
    judgement.costly = judgement.fault.code != REASON_LOSES || judgement.loss >= UNEXPLAINED_LOSS;
    if (judgement.costly) {
        judgement.better =
            (Hint){best.point, reason_for_move(coach->evaluator, &before, move.colour, best.point)};
        if (!keep_capture(game, &judgement))
            keep_punishment(&played, &judgement);
    }
    return judgement;
}

void write_hint(JsonWriter *json, const char *key, int size, const Hint *hint) {
    write_object_start(json, key);
    write_int(json, "move", hint->move);
    write_reason(json, "reason", size, &hint->reason);
    write_object_end(json);
}

void write_judgement(JsonWriter *json, const char *key, int size, const Judgement *judgement) {
    write_object_start(json, key);
    write_int(json, "played", judgement->played);
    write_number(json, "loss", judgement->loss, 1);
    write_bool(json, "costly", judgement->costly);
    if (judgement->costly) {
        write_reason(json, "fault", size, &judgement->fault);
        write_hint(json, "better", size, &judgement->better);
        write_points(json, "punishment", judgement->punishment, judgement->punishment_length);
    }
    write_object_end(json);
}
