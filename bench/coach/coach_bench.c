/* bench_coach RUNG GAMES SEED [show]: what the coach says to a player of that rung, playing itself
 * on 9x9. Prints how often each reason is given; with "show", each with its position too. */
#include <stdio.h>

#include "base/text.h"
#include "coach/advice.h"
#include "engine/engine.h"

typedef enum { HINT, WARNING, PRAISE, REMARKS } Remark;

static const char *const REMARK_NAMES[REMARKS] = {"hint", "warning", "praise"};

typedef struct {
    int given[REMARKS][REASON_CODES];
    bool show;
} Tally;

/* The move is @, and marked stones are in lower case. */
static void note(Tally *tally, Remark remark, const Game *game, Point move, const Reason *reason) {
    tally->given[remark][reason->code]++;
    if (!tally->show)
        return;
    int size = game->rules.size;
    printf("%s %s %s %s at %s count %d points %.1f\n", REMARK_NAMES[remark],
           colour_name(game_to_move(game)), point_name(size, move).text, reason_name(reason->code),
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
    int last_praised[COLOURS] = {0};
    while (game_phase(&game) == PHASE_PLAYING) {
        Colour colour = game_to_move(&game);
        Point move =
            player_move(player, coach->evaluator, &game, colour, (Strength){.rung = rung}).point;
        Hint hint = coach_hint(coach, &game);
        note(tally, HINT, &game, hint.move, &hint.reason);
        Game before = game;
        game_play(&game, move);
        Judgement judgement = coach_judge(coach, &game);
        Reason merit;
        if (judgement.costly) {
            note(tally, WARNING, &before, move, &judgement.fault);
        } else if (coach_praises(coach, &game, last_praised[colour], &merit)) {
            note(tally, PRAISE, &before, move, &merit);
            last_praised[colour] = game.move_count;
        }
    }
}

/* Advice to pass needs no reason, and is left out of the share. */
static void print_tally(const Tally *tally, Remark remark) {
    int all = 0, worded = 0;
    for (ReasonCode code = 0; code < REASON_CODES; code++) {
        int given = tally->given[remark][code];
        if (given > 0)
            printf("%5d %s\n", given, reason_name(code));
        all += code == REASON_PASS ? 0 : given;
        worded += code != REASON_PASS && reason_has_words(code) ? given : 0;
    }
    printf("%s: %d of %d with a reason in words\n", REMARK_NAMES[remark], worded, all);
}

int main(int argc, char **argv) {
    int games = 0, seed = 0, rung = argc > 3 ? rung_parse(argv[1]) : 0;
    if (rung == 0 || !text_to_int(argv[2], &games) || !text_to_int(argv[3], &seed)) {
        fputs("usage: bench_coach RUNG GAMES SEED [show]\n", stderr);
        return 2;
    }
    Error error = {"out of memory"};
    Engine *engine = engine_new(&(EngineSettings){.threads = 1, .seed = seed}, &error);
    Player *player = engine ? player_new(engine_search(engine), seed) : NULL;
    if (!player) {
        fprintf(stderr, "bench_coach: %s\n", error.text);
        engine_free(engine);
        return 1;
    }
    Coach coach = {engine_search(engine), engine_evaluator(engine, 9), COACH_VISITS};
    Tally tally = {.show = argc > 4};
    for (int i = 0; i < games; i++)
        coach_game(&coach, player, rung, &tally);
    for (Remark remark = 0; remark < REMARKS; remark++)
        print_tally(&tally, remark);
    player_free(player);
    engine_free(engine);
    return 0;
}
