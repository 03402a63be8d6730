/* bench_rungs A B GAMES [HANDICAP [SEED]]: rung A against rung B on 9x9, in one process. Colours
 * alternate, unless A takes a handicap. Prints the result, and how often
 * each side's early moves are of each manner. */
#include <stdio.h>

#include "base/text.h"
#include "engine/engine.h"
#include "player/manner.h"

/* Later on the board leaves little choice. */
enum { EARLY_MOVES = 40 };

static const char *const MANNER_NAMES[MANNERS] = {"",       "edge",    "captures", "walls",
                                                  "centre", "contact", "jumps"};

typedef struct {
    int rung, wins, moves, liked[MANNERS];
} Side;

static void note_move(Side *side, const Game *game, Point point) {
    if (point == PASS || game->move_count >= EARLY_MOVES)
        return;
    side->moves++;
    for (Manner manner = MANNER_NONE; manner < MANNERS; manner++)
        side->liked[manner] += manner_likes(manner, &game->board, game_to_move(game), point);
}

static void play(Engine *engine, const Rules *rules, Side *black, Side *white) {
    Side *sides[COLOURS] = {[BLACK] = black, [WHITE] = white};
    Game game;
    game_init(&game, rules);
    while (game_phase(&game) == PHASE_PLAYING) {
        Colour colour = game_to_move(&game);
        Point point = engine_move(engine, &game, colour, (Strength){sides[colour]->rung}, 0).point;
        note_move(sides[colour], &game, point);
        game_play(&game, point);
    }
    sides[game_outcome(&game).winner]->wins++;
}

static void print_manners(const Side *side) {
    printf("# rung %d:", side->rung);
    for (Manner manner = MANNER_NONE + 1; manner < MANNERS; manner++)
        printf(" %s %.0f%%", MANNER_NAMES[manner], 100.0 * side->liked[manner] / side->moves);
    putchar('\n');
}

int main(int argc, char **argv) {
    int games = 0, handicap = 0, seed = 1;
    Side a = {argc > 3 ? rung_parse(argv[1]) : 0}, b = {argc > 3 ? rung_parse(argv[2]) : 0};
    if (!a.rung || !b.rung || !text_to_int(argv[3], &games) || games < 1 ||
        (argc > 4 && !text_to_int(argv[4], &handicap)) ||
        (argc > 5 && !text_to_int(argv[5], &seed))) {
        fputs("usage: bench_rungs A B GAMES [HANDICAP [SEED]]\n", stderr);
        return 2;
    }
    Error error;
    Rules rules = rules_default(9, handicap);
    EngineSettings settings = {.threads = 1, .seed = (uint64_t)seed};
    Engine *engine = rules_check(&rules, &error) ? engine_new(&settings, &error) : NULL;
    if (!engine) {
        fprintf(stderr, "bench_rungs: %s\n", error.text);
        return 1;
    }
    for (int i = 0; i < games; i++) {
        bool a_is_black = handicap > 0 || i % 2 == 0;
        play(engine, &rules, a_is_black ? &a : &b, a_is_black ? &b : &a);
    }
    printf("%d %d %d %d %d\n", a.rung, b.rung, handicap, a.wins, b.wins);
    print_manners(&a);
    print_manners(&b);
    engine_free(engine);
    return 0;
}
