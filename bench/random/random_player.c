/* random-player [SEED]: the floor of the ladder, for `nefes match`. It plays any legal move with
 * equal chance, but spares its own eyes, and speaks only as much GTP as a match needs. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/random.h"
#include "base/text.h"
#include "gtp/request.h"
#include "rules/game.h"
#include "system/line_reader.h"
#include "tactics/eye.h"

typedef struct {
    Game game;
    Random random;
    PointName move;
} RandomPlayer;

static const char *generate(RandomPlayer *player, Colour colour) {
    Game *game = &player->game;
    Point choice = PASS;
    for (int point = 0, seen = 0; point < board_points(&game->board); point++)
        if (game_check(game, colour, point).legality == MOVE_LEGAL &&
            !is_true_eye(&game->board, colour, point) && random_below(&player->random, ++seen) == 0)
            choice = point;
    game_play_as(game, colour, choice);
    player->move = point_name(game->rules.size, choice);
    return player->move.text;
}

static const char *restart(Game *game, int size) {
    Rules rules = rules_default(size, 0);
    if (!rules_check(&rules, NULL))
        return NULL;
    game_init(game, &rules);
    return "";
}

/* NULL for a failure. */
static const char *answer(RandomPlayer *player, const Request *request) {
    Game *game = &player->game;
    const char *name = request->name, *first = request->count > 0 ? request->arguments[0] : "";
    Colour colour = colour_parse(first);
    int size;
    if (strcmp(name, "name") == 0)
        return "Random";
    if (strcmp(name, "komi") == 0 || strcmp(name, "quit") == 0)
        return "";
    if (strcmp(name, "clear_board") == 0)
        return restart(game, game->rules.size);
    if (strcmp(name, "boardsize") == 0 && text_to_int(first, &size))
        return restart(game, size);
    if (strcmp(name, "genmove") == 0 && colour != EMPTY)
        return generate(player, colour);
    if (strcmp(name, "play") != 0 || colour == EMPTY || request->count != 2)
        return NULL;
    Point point = point_parse(game->rules.size, request->arguments[1]);
    return game_play_as(game, colour, point).legality == MOVE_LEGAL ? "" : NULL;
}

int main(int argc, char **argv) {
    static RandomPlayer player;
    if (argc > 2 || (argc == 2 && !text_to_uint64(argv[1], &player.random.state))) {
        fputs("Usage: random-player [SEED]\n", stderr);
        return 2;
    }
    restart(&player.game, 9);
    LineReader input = {STDIN_FILENO};
    Request request = {.name = ""};
    for (bool has_quit = false; !has_quit && line_reader_next(&input, INFINITY) != LINE_END;) {
        if (input.line.length == 0 || !gtp_request_parse(input.line.bytes, &request))
            continue;
        const char *reply = answer(&player, &request);
        printf("%c%s %s\n\n", reply ? '=' : '?', request.id, reply ? reply : "not understood");
        fflush(stdout);
        has_quit = strcmp(request.name, "quit") == 0;
    }
    line_reader_free(&input);
    return EXIT_SUCCESS;
}
