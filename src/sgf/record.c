#include "sgf/record.h"

#include <string.h>

#include "base/random.h"
#include "base/utf8.h"
#include "sgf/info.h"
#include "sgf/points.h"
#include "sgf/write.h"

/* Of all that a result depends on. */
static uint64_t fingerprint(const Game *game) {
    const Rules *rules = &game->rules;
    uint64_t hash = scramble(game->start.hash + rules->size);
    hash = scramble(hash + rules->komi_halves);
    hash = scramble(hash + game->forfeit.winner);
    for (int i = 0; i < game->move_count; i++)
        hash = scramble(scramble(hash + game->moves[i].colour) + game->moves[i].point);
    return hash;
}

SgfStatedResult sgf_stated_result(const SgfNode *root, const Game *game) {
    SgfStatedResult stated = {.game = fingerprint(game)};
    const char *text = sgf_game_text(root, "RE");
    size_t length = strlen(text), room = sizeof stated.text - 1, kept = 0;
    uint32_t character;
    for (int width; kept < length; kept += width) { /* a longer one is cut between characters */
        width = utf8_decode(text + kept, length - kept, &character);
        if (width == 0 || kept + width > room)
            break;
    }
    memcpy(stated.text, text, kept);
    return stated;
}

const char *sgf_standing_result(const SgfStatedResult *stated, const Game *game) {
    return stated->text[0] && stated->game == fingerprint(game) ? stated->text : NULL;
}

static void add_start(SgfRecord *record, SgfNode *root, const Game *game) {
    const Board *start = &game->start;
    for (int point = 0; point < board_points(start); point++)
        if (start->stone[point] != EMPTY)
            sgf_add_point(record, root, start->stone[point] == BLACK ? "AB" : "AW", start->size,
                          point, NULL);
    if (game->first_to_move == WHITE || game->rules.handicap > 0)
        sgf_set(record, root, "PL", game->first_to_move == WHITE ? "W" : "B");
}

static void add_territory(SgfRecord *record, SgfNode *last, const Game *game) {
    Count count;
    game_count(game, &count);
    for (int point = 0; point < board_points(&game->board); point++) {
        Colour owner = count.owner[point];
        /* A dead stone on a point that nobody encloses has no other way to be recorded. */
        if (game->dead[point])
            owner = opponent(game->board.stone[point]);
        if (owner != EMPTY && owner != game->board.stone[point])
            sgf_add_point(record, last, owner == BLACK ? "TB" : "TW", game->board.size, point,
                          NULL);
    }
}

static void set_if_given(SgfRecord *record, SgfNode *root, const char *name, const char *text) {
    if (text && text[0])
        sgf_set(record, root, name, text);
}

SgfNode *sgf_add_played_game(SgfRecord *record, const Game *game, SgfHeading heading) {
    SgfNode *root = sgf_add_game(record), *last = root;
    Outcome outcome = game_outcome(game);
    sgf_set_format(record, root, &game->rules);
    sgf_set(record, root, "AP", SGF_APPLICATION NEFES_VERSION);
    Rules rules = game->rules;
    if (game_restores_territory(game)) /* else a reader would find no resumption */
        rules = rules_with_marking(&rules, true);
    sgf_set_rules(record, root, &rules);
    if (game_restores_territory(game))
        sgf_set_restores_territory(record, root);
    set_if_given(record, root, "PB", heading.black);
    set_if_given(record, root, "PW", heading.white);
    set_if_given(record, root, "DT", heading.date);
    sgf_set_outcome(record, root, outcome);
    set_if_given(record, root, "RE", heading.result);
    add_start(record, root, game);
    for (int i = 0; i < game->move_count; i++)
        last = sgf_add_move(record, last, game->rules.size, game->moves[i]);
    if (outcome.reason == END_COUNT)
        add_territory(record, last, game);
    return root;
}

bool sgf_write_played_game(const Game *game, SgfHeading heading, Buffer *out) {
    SgfRecord record = {0};
    sgf_add_played_game(&record, game, heading);
    bool written = sgf_write(&record, out);
    sgf_free(&record);
    return written;
}
