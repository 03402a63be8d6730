#include "match/match.h"

#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "base/utf8.h"
#include "files/record_file.h"
#include "match/report.h"
#include "sgf/record.h"
#include "system/folder.h"

static const char SEED_MARK[] = "{seed}";

typedef struct {
    const MatchSettings *settings;
    Match *match;
    Client clients[SIDES];
    Game game;
    Error *error;
} Arena;

static bool start_engine(Arena *arena, int side, int seed) {
    const MatchSettings *settings = arena->settings;
    const char *rest = settings->commands[side];
    Buffer line = {0};
    for (const char *mark; (mark = strstr(rest, SEED_MARK)); rest = mark + strlen(SEED_MARK))
        buffer_printf(&line, "%.*s%d", (int)(mark - rest), rest, seed);
    buffer_append_text(&line, rest);
    bool started = client_start(&arena->clients[side], buffer_text(&line), settings->patience,
                                settings->shows_logs);
    buffer_free(&line);
    return started;
}

static bool ask_name(Client *client, EngineName *name) {
    static const char *const QUESTIONS[] = {"name", "version"};
    Buffer text = {0};
    for (int i = 0; i < 2 && client->process != NULL; i++) {
        if (client_ask(client, "%s", QUESTIONS[i]) != REPLY_GIVEN || client->reply.length == 0)
            continue;
        buffer_append_text(&text, text.length > 0 ? " " : "");
        utf8_append_printable(&text, client->reply.bytes);
    }
    snprintf(name->text, sizeof name->text, "%s", buffer_text(&text));
    buffer_free(&text);
    return client->process != NULL;
}

static bool make_ready(Arena *arena, int side, int seed) {
    const MatchSettings *settings = arena->settings;
    Client *client = &arena->clients[side];
    bool is_kept = client->process != NULL && !strstr(settings->commands[side], SEED_MARK);
    if (is_kept && referee_prepare(client, &settings->rules))
        return true;
    client_stop(client);
    bool is_ready = start_engine(arena, side, seed) &&
                    ask_name(client, &arena->match->names[side]) &&
                    referee_prepare(client, &settings->rules);
    return is_ready || *settings->stops ||
           error_set(arena->error, "engine %c %s", 'A' + side, client->trouble.text);
}

static bool save_game(Arena *arena, const MatchGame *played) {
    const Match *match = arena->match;
    char players[SIDES][sizeof(EngineName) + 4];
    for (int side = 0; side < SIDES; side++)
        snprintf(players[side], sizeof players[side], "%c: %s", 'A' + side,
                 match->names[side].text);
    RecordDate date = record_date_today();
    MarginName result = judgement_result(&played->judgement);
    SgfRecord record = {0};
    SgfHeading heading = {players[played->black], players[1 - played->black], date.text};
    SgfNode *root = sgf_add_played_game(&record, &arena->game, heading);
    sgf_set(&record, root, "RE", result.text);
    Buffer text = {0};
    report_game(match, match->count - 1, &text);
    sgf_add_comment(&record, root, buffer_text(&text));
    buffer_clear(&text);
    buffer_printf(&text, "%s/%04d.sgf", arena->settings->sgf_folder, match->count);
    bool saved = record_file_write(buffer_text(&text), &record, arena->error);
    buffer_free(&text);
    sgf_free(&record);
    return saved;
}

static void add_result(Tally *tally, Colour own, Colour winner) {
    tally->wins += winner == own;
    tally->losses += winner == opponent(own);
    tally->draws += winner == EMPTY;
}

static void enter_game(Arena *arena, MatchGame *played) {
    Match *match = arena->match;
    Colour own = colour_of_side(played, SIDE_A), winner = played->judgement.outcome.winner;
    add_result(&match->as[own], own, winner);
    add_result(&match->total, own, winner);
    for (int i = 0; i <= arena->game.move_count; i++)
        played->moves_hash = scramble(played->moves_hash ^ arena->game.hashes[i]);
    Buffer line = {0};
    report_game(match, match->count++, &line);
    fprintf(arena->settings->progress, "%s\n", buffer_text(&line));
    fflush(arena->settings->progress);
    buffer_free(&line);
}

static bool play_game(Arena *arena) {
    const MatchSettings *settings = arena->settings;
    int index = arena->match->count;
    MatchGame *played = &arena->match->games[index];
    *played = (MatchGame){.black = index % 2, .seed = settings->first_seed + SIDES * index};
    for (int side = 0; side < SIDES && !*settings->stops; side++)
        if (!make_ready(arena, side, played->seed + side))
            return false;
    if (*settings->stops)
        return true;
    Client *players[COLOURS] = {NULL, &arena->clients[played->black],
                                &arena->clients[1 - played->black]};
    game_init(&arena->game, &settings->rules);
    referee_play(&arena->game, players, settings->move_limit, settings->stops, &played->judgement);
    if (*settings->stops)
        return true;
    enter_game(arena, played);
    return !settings->sgf_folder || save_game(arena, played);
}

/* The test looks only at whole pairs of games, so that each side has had each colour. */
static bool is_over(const MatchSettings *settings, const Match *match) {
    return *settings->stops || match->count == settings->games ||
           (settings->has_sprt && match->count % 2 == 0 &&
            sprt_decide(settings->sprt, match->total) != SPRT_UNDECIDED);
}

static bool make_folder(const char *folder, Error *error) {
    Buffer path = {0};
    buffer_printf(&path, "%s/", folder);
    bool made = folder_make_for(buffer_text(&path), 0777, error);
    buffer_free(&path);
    return made;
}

bool match_play(const MatchSettings *settings, Match *match, Error *error) {
    if (settings->sgf_folder && !make_folder(settings->sgf_folder, error))
        return false;
    match->games = calloc(settings->games, sizeof *match->games);
    if (!match->games)
        return error_set(error, "out of memory");
    Arena arena = {settings, match, .error = error};
    bool is_sound = true;
    while (is_sound && !is_over(settings, match))
        is_sound = play_game(&arena);
    for (int side = 0; side < SIDES; side++)
        client_stop(&arena.clients[side]);
    return is_sound;
}
