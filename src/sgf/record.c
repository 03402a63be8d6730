#include "sgf/record.h"

#include "sgf/info.h"
#include "sgf/points.h"
#include "sgf/write.h"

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
    sgf_set_format(record, root, game->rules.size);
    sgf_set(record, root, "AP", SGF_APPLICATION NEFES_VERSION);
    sgf_set_rules(record, root, &game->rules);
    set_if_given(record, root, "PB", heading.black);
    set_if_given(record, root, "PW", heading.white);
    set_if_given(record, root, "DT", heading.date);
    sgf_set_outcome(record, root, outcome);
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
