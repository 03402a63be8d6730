/* bench_coach RUNG GAMES [show]: what the coach says to a player of that rung, playing itself on
 * 9x9. Prints how often each reason is given; with "show", each with its position too. */
#include <stdio.h>

#include "base/text.h"
#include "coach/advice.h"
#include "engine/engine.h"

typedef struct {
    int moves, costly, given[REASON_CODES];
    bool show;
} Tally;

/* The move is @, and marked stones are in lower case. */
static void note(Tally *tally, const Game *game, Point move, const Reason *reason) {
    tally->given[reason->code]++;
    if (!tally->show)
        return;
    int size = game->rules.size;
    printf("%s %s %s at %s count %d points %.1f\n", colour_name(game_to_move(game)),
           point_name(size, move).text, reason_name(reason->code),
           point_name(size, reason->at).text, reason->count, reason->points);
    for (int point = 0; point < size * size; point++) {
        const char *signs = reason->marked[point] ? "*xo" : ".XO";
        printf("%c%c", point == move ? '@' : signs[game->board.stone[point]],
               point % size == size - 1 ? '\n' : ' ');
    }
}

static void coach_game(const Coach *coach, Player *player, int rung, Tally *tally) {
    Rules rules = rules_default(9, 0);
    Game game;
    game_init(&game, &rules);
    while (game_phase(&game) == PHASE_PLAYING) {
        Hint hint = coach_hint(coach, &game);
        note(tally, &game, hint.move, &hint.reason);
        Game before = game;
        game_play(&game, player_move(player, coach->evaluator, &game, game_to_move(&game),
                                     (Strength){.rung = rung})
                             .point);
        Judgement judgement = coach_judge(coach, &game);
        tally->moves++;
        tally->costly += judgement.costly;
        if (judgement.costly)
            note(tally, &before, judgement.played, &judgement.fault);
    }
}

int main(int argc, char **argv) {
    int games = 0, rung = argc > 2 ? rung_parse(argv[1]) : 0;
    if (rung == 0 || !text_to_int(argv[2], &games)) {
        fputs("usage: bench_coach RUNG GAMES [show]\n", stderr);
        return 2;
    }
    Error error = {"out of memory"};
    Engine *engine = engine_new(&(EngineSettings){.threads = 1, .seed = 1}, &error);
    Player *player = engine ? player_new(engine_search(engine), 1) : NULL;
    if (!player) {
        fprintf(stderr, "bench_coach: %s\n", error.text);
        engine_free(engine);
        return 1;
    }
    Coach coach = {engine_search(engine), engine_evaluator(engine), COACH_VISITS};
    Tally tally = {.show = argc > 3};
    for (int i = 0; i < games; i++)
        coach_game(&coach, player, rung, &tally);
    for (int code = 0; code < REASON_CODES; code++)
        printf("%5d %s\n", tally.given[code], reason_name(code));
    printf("%d moves, %d with an offer to take back\n", tally.moves, tally.costly);
    player_free(player);
    engine_free(engine);
    return 0;
}
