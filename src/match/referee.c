#include "match/referee.h"

#include "base/text.h"
#include "system/system.h"

bool referee_prepare(Client *client, const Rules *rules) {
    return client_ask(client, "boardsize %d", rules->size) == REPLY_GIVEN &&
           client_ask(client, "clear_board") == REPLY_GIVEN &&
           client_ask(client, "komi %.1f", rules->komi_halves / 2.0) == REPLY_GIVEN;
}

static void convict(Game *game, Colour colour, Fault fault, Judgement *judgement) {
    judgement->fault = fault;
    game_forfeit(game, colour, END_RESIGNATION);
}

static bool has_answered(Game *game, Colour colour, const Client *client, ReplyKind kind,
                         Judgement *judgement) {
    static const Fault FAULT_OF[] = {
        [REPLY_REFUSED] = FAULT_REFUSAL, [REPLY_HUNG] = FAULT_HANG, [REPLY_CRASHED] = FAULT_CRASH};
    if (kind == REPLY_GIVEN)
        return true;
    judgement->detail = client->trouble;
    convict(game, colour, FAULT_OF[kind], judgement);
    return false;
}

static void play_turn(Game *game, Client *const *players, Judgement *judgement) {
    Colour colour = game_to_move(game), other = opponent(colour);
    double start = seconds_now();
    ReplyKind kind = client_ask(players[colour], "genmove %s", colour_name(colour));
    judgement->seconds[colour] += seconds_now() - start;
    judgement->moves_asked[colour]++;
    if (!has_answered(game, colour, players[colour], kind, judgement))
        return;
    const char *answer = buffer_text(&players[colour]->reply);
    if (text_equals_ignoring_case(answer, "resign")) {
        game_forfeit(game, colour, END_RESIGNATION);
        return;
    }
    Point point = point_parse(game->rules.size, answer);
    Verdict verdict = game_play(game, point);
    if (verdict.legality != MOVE_LEGAL) {
        error_set(&judgement->detail, "played '%.40s' as move %d (%s)", answer,
                  game->move_count + 1, legality_name(verdict.legality));
        convict(game, colour, FAULT_ILLEGAL, judgement);
    } else if (game_phase(game) == PHASE_PLAYING) {
        kind = client_ask(players[other], "play %s %s", colour_name(colour),
                          point_name(game->rules.size, point).text);
        has_answered(game, other, players[other], kind, judgement);
    }
}

void referee_play(Game *game, Client *const *players, int move_limit,
                  const volatile sig_atomic_t *stops, Judgement *judgement) {
    *judgement = (Judgement){0};
    while (game_phase(game) == PHASE_PLAYING && game->move_count < move_limit && !*stops)
        play_turn(game, players, judgement);
    judgement->moves = game->move_count;
    judgement->outcome = game_outcome(game);
    judgement->reached_limit = game->forfeit.reason == END_NONE && game_passes(game) < 2;
    if (judgement->reached_limit) {
        Count count;
        game_count(game, &count);
        judgement->outcome =
            (Outcome){END_COUNT, count_winner(&count), count_margin_halves(&count)};
    }
}

const char *fault_name(Fault fault) {
    static const char *const NAMES[] = {"none", "crash", "hang", "illegal-move", "refusal"};
    return NAMES[fault];
}

const char *judgement_reason(const Judgement *judgement) {
    if (judgement->fault != FAULT_NONE)
        return fault_name(judgement->fault);
    return judgement->reached_limit ? "move-limit" : end_reason_name(judgement->outcome.reason);
}

MarginName judgement_result(const Judgement *judgement) {
    const Outcome *outcome = &judgement->outcome;
    if (outcome->reason == END_COUNT)
        return margin_name(outcome->margin_halves);
    return (MarginName){
        {outcome->winner == BLACK ? 'B' : 'W', '+', judgement->fault == FAULT_NONE ? 'R' : 'F'}};
}
