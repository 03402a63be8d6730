/* Commands that read and write SGF. */
#include <limits.h>
#include <string.h>

#include "base/text.h"
#include "files/record_file.h"
#include "gtp/session.h"
#include "rules/ruleset.h"
#include "sgf/info.h"
#include "sgf/points.h"
#include "sgf/record.h"
#include "sgf/replay.h"
#include "system/system.h"

/* The last node of the main line before move `number`. */
static const SgfNode *node_before(const SgfNode *node, int size, int number) {
    int moves = sgf_move(node, size).colour != EMPTY;
    while (node->child && (moves += sgf_move(node->child, size).colour != EMPTY) < number)
        node = node->child;
    return node;
}

static bool names_rules(const SgfInfo *info) {
    Ruleset named;
    return ruleset_parse(info->rules_name, &named) || !rules_count_stones(&info->rules);
}

/* A record seldom says how its game was to end, so that is as its rule set has it. */
static Rules rules_to_adopt(const Session *session, const SgfInfo *info) {
    if (session->settings.rules_are_given || !names_rules(info))
        return session->chosen_rules;
    Rules preset = rules_preset(info->rules.ruleset, info->rules.size, 0);
    return rules_with_marking(&info->rules, rules_have_marking(&preset));
}

static bool adopt_record(Session *session, const SgfNode *root, int before, SgfProblems *problems) {
    SgfInfo info;
    sgf_info(root, &info);
    SgfPosition position;
    const SgfNode *last = node_before(root, info.rules.size, before);
    if (!sgf_replay(last, &position, problems))
        return session_refuse(session, "cannot load file: out of memory");
    bool is_whole = !last->child && sgf_move_number(&position) < before;
    if (sgf_move_number(&position) >= before) { /* the root itself holds a move */
        game_undo(&position.game);
        position.to_move = game_to_move(&position.game);
    }
    sgf_hand_over(&position);
    if (!info.komi_given && session->komi_was_set)
        position.game.rules.komi_halves = session->game.rules.komi_halves;
    session->komi_was_set |= info.komi_given;
    session->game = position.game;
    if (!game_restores_territory(&session->game)) /* GTP plays on after passes with no dispute */
        session->game.resumed_at = 0;
    Rules rules = rules_to_adopt(session, &info);
    session_adopt_rules(session, &rules);
    session->free_handicap = 0;
    session->loaded_result =
        is_whole ? sgf_stated_result(root, &session->game) : (SgfStatedResult){0};
    session_reset_clocks(session);
    return session_answer(session, colour_name(position.to_move));
}

static bool load(Session *session, const char *path, int before) {
    if (strcmp(path, "-") == 0)
        return session_refuse(session, "cannot load file: standard input carries the commands");
    SgfRecord record = {0};
    SgfProblems problems;
    Error error;
    if (!record_file_read_as(path, session->settings.charset, &record, &problems, &error))
        return session_refuse(session, "cannot load file: %s", error.text);
    bool loaded = adopt_record(session, record.first_game, before, &problems);
    record_file_warn(path, &problems);
    sgf_free(&record);
    return loaded;
}

bool gtp_loadsgf(Session *session) {
    const Request *request = &session->request;
    int before = INT_MAX, words = request->count;
    words -= words > 1 && text_to_int(request->arguments[words - 1], &before);
    if (before < 1)
        return session_refuse(session, "syntax error: moves are numbered from 1");
    Buffer path = {0};
    bool loaded = load(session, gtp_request_join(request, words, &path), before);
    buffer_free(&path);
    return loaded;
}

/* A game that has come to its count is counted as final_score does. */
static bool write_game(Session *session, Buffer *text) {
    Game game = session->game;
    SgfHeading heading = {.result = sgf_standing_result(&session->loaded_result, &game)};
    if (game_phase(&game) != PHASE_PLAYING) {
        Status status;
        session_read_status(session, &status);
        game_settle_dead(&game, status.dead);
    }
    return sgf_write_played_game(&game, heading, text);
}

static bool print_to(Session *session, const char *path) {
    Buffer *text = &session->reply;
    if (!write_game(session, text))
        return session_refuse(session, "out of memory");
    if (path[0] == '\0' || strcmp(path, "-") == 0) {
        text->bytes[--text->length] = '\0'; /* the reply brings its own newline */
        return true;
    }
    Error error;
    bool written = file_write(path, text->bytes, text->length, &error);
    buffer_clear(text);
    return written || session_refuse(session, "%s", error.text);
}

bool gtp_printsgf(Session *session) {
    Buffer path = {0};
    bool printed =
        print_to(session, gtp_request_join(&session->request, session->request.count, &path));
    buffer_free(&path);
    return printed;
}
