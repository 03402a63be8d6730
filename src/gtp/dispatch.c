/* The list of commands, those that are about the list, and the loop that serves them. */
#include <math.h>
#include <stdlib.h>

#include "base/text.h"
#include "gtp/session.h"
#include "system/system.h"

enum { DEFAULT_SIZE = 9, MOST_PONDER_SECONDS = 60 };

static bool gtp_protocol_version(Session *session) {
    return session_answer(session, "2");
}

static bool gtp_name(Session *session) {
    return session_answer(session, session->settings.poses_as_katago ? "KataGo" : "Nefes");
}

static bool gtp_version(Session *session) {
    return session_answer(session,
                          session->settings.poses_as_katago ? KATAGO_VERSION : NEFES_VERSION);
}

static bool gtp_quit(Session *session) {
    session->has_quit = true;
    return true;
}

/* Any command ends an analysis or pondering; this one does nothing else. */
static bool gtp_stop(Session *session) {
    return session_answer(session, "");
}

static Handler gtp_known_command, gtp_list_commands;

typedef struct {
    const char *name;
    Handler *run;
    int least, most; /* arguments */
    const char *usage;
    bool needs_square;
} Entry;

static const char ANALYSIS_USAGE[] = "[COLOUR] [CENTISECONDS] [KEY VALUE]...";

static const Entry COMMANDS[] = {
    {"protocol_version", gtp_protocol_version},
    {"name", gtp_name},
    {"version", gtp_version},
    {"known_command", gtp_known_command, 1, 1, "NAME"},
    {"list_commands", gtp_list_commands},
    {"quit", gtp_quit},
    {"boardsize", gtp_boardsize, 1, 1, "SIZE"},
    {"clear_board", gtp_clear_board},
    {"komi", gtp_komi, 1, 1, "POINTS"},
    {"get_komi", gtp_get_komi},
    {"kgs-rules", gtp_kgs_rules, 1, 1, "NAME"},
    {"kata-set-rules", gtp_kata_set_rules, 1, MAX_ARGUMENTS, "NAME or JSON"},
    {"kata-set-rule", gtp_kata_set_rule, 2, 2, "RULE VALUE"},
    {"kata-get-rules", gtp_kata_get_rules},
    {"play", gtp_play, 2, 2, "COLOUR VERTEX"},
    {"undo", gtp_undo},
    {"is_legal", gtp_is_legal, 2, 2, "COLOUR VERTEX"},
    {"showboard", gtp_showboard},
    {"list_stones", gtp_list_stones, 1, 1, "COLOUR"},
    {"captures", gtp_captures, 1, 1, "COLOUR"},
    {"fixed_handicap", gtp_fixed_handicap, 1, 1, "STONES", .needs_square = true},
    {"place_free_handicap", gtp_place_free_handicap, 1, 1, "STONES", .needs_square = true},
    {"set_free_handicap", gtp_set_free_handicap, 0, MAX_ARGUMENTS, "VERTEX...",
     .needs_square = true},
    {"genmove", gtp_genmove, 1, 1, "COLOUR", .needs_square = true},
    {"reg_genmove", gtp_reg_genmove, 1, 1, "COLOUR", .needs_square = true},
    {"kgs-genmove_cleanup", gtp_genmove_cleanup, 1, 1, "COLOUR", .needs_square = true},
    {"clear_cache", gtp_clear_cache},
    {"lz-analyze", gtp_lz_analyze, 0, MAX_ARGUMENTS, ANALYSIS_USAGE, .needs_square = true},
    {"kata-analyze", gtp_kata_analyze, 0, MAX_ARGUMENTS, ANALYSIS_USAGE, .needs_square = true},
    {"lz-genmove_analyze", gtp_lz_genmove_analyze, 0, MAX_ARGUMENTS, ANALYSIS_USAGE,
     .needs_square = true},
    {"kata-genmove_analyze", gtp_kata_genmove_analyze, 0, MAX_ARGUMENTS, ANALYSIS_USAGE,
     .needs_square = true},
    {"kata-raw-nn", gtp_kata_raw_nn, 1, 3, "[COLOUR] SYMMETRY [OPTIMISM]", .needs_square = true},
    {"stop", gtp_stop},
    {"nefes-score", gtp_nefes_score},
    {"nefes-ending", gtp_nefes_ending, 1, 1, "COLOUR", .needs_square = true},
    {"nefes-hint", gtp_nefes_hint, 1, 1, "COLOUR", .needs_square = true},
    {"final_score", gtp_final_score},
    {"final_status_list", gtp_final_status_list, 1, 1, "alive|dead|seki"},
    {"loadsgf", gtp_loadsgf, 1, MAX_ARGUMENTS, "FILE [MOVE]"},
    {"printsgf", gtp_printsgf, 0, MAX_ARGUMENTS, "[FILE]"},
    {"time_settings", gtp_time_settings, 3, 3, "MAIN PERIOD STONES"},
    {"kgs-time_settings", gtp_kgs_time_settings, 1, 4, "KIND [MAIN [PERIOD COUNT]]"},
    {"time_left", gtp_time_left, 3, 3, "COLOUR SECONDS STONES"},
};

static const Entry *find_command(const char *name) {
    for (int i = 0; i < COUNT_OF(COMMANDS); i++)
        if (text_equals_ignoring_case(name, COMMANDS[i].name))
            return &COMMANDS[i];
    return NULL;
}

static bool gtp_known_command(Session *session) {
    return session_answer(session, find_command(session->request.arguments[0]) ? "true" : "false");
}

static bool gtp_list_commands(Session *session) {
    for (int i = 0; i < COUNT_OF(COMMANDS); i++)
        buffer_printf(&session->reply, "%s%s", i > 0 ? "\n" : "", COMMANDS[i].name);
    return true;
}

static bool run_request(Session *session) {
    const Entry *command = find_command(session->request.name);
    if (!command)
        return session_refuse(session, "unknown command");
    if (session->request.count < command->least || session->request.count > command->most)
        return session_refuse(session, "syntax error: %s takes %s", command->name,
                              command->usage ? command->usage : "no arguments");
    Error error;
    if (command->needs_square && !rules_check_square(&session->game.rules, &error))
        return session_refuse(session, "%s", error.text);
    return command->run(session);
}

static void finish_reply(Session *session, bool succeeded) {
    if (session->is_streaming)
        session_stream(session);
    else
        fprintf(session->output, "%c%s %s\n", succeeded ? '=' : '?', session->request.id,
                buffer_text(&session->reply));
    fputc('\n', session->output);
    session->has_quit |= fflush(session->output) != 0;
    session->is_streaming = false;
    buffer_clear(&session->reply);
}

static void ponder(Session *session) {
    const Game *game = &session->game;
    if (session->may_ponder && game_phase(game) == PHASE_PLAYING) {
        search_start(engine_search(session->engine), game, game_to_move(game));
        session_search_while_idle(session, seconds_now() + MOST_PONDER_SECONDS);
    }
    session->may_ponder = false;
}

static void serve_line(Session *session) {
    LineResult result = line_reader_next(&session->input, INFINITY);
    Buffer *line = &session->input.line;
    session->has_quit = result == LINE_END;
    if (result == LINE_LATE || line->length == 0 ||
        !gtp_request_parse(line->bytes, &session->request))
        return;
    finish_reply(session,
                 result == LINE_READ
                     ? run_request(session)
                     : session_refuse(session, "the line is longer than %d bytes", MAX_LINE_BYTES));
    ponder(session);
}

bool gtp_serve(Engine *engine, const GtpSettings *settings, int input, FILE *output) {
    Session *session = calloc(1, sizeof *session);
    if (!session)
        return false;
    session->engine = engine;
    session->settings = *settings;
    session->input.descriptor = input;
    session->output = output;
    Board empty;
    board_init(&empty, settings->poses_as_katago ? MAX_SIZE : DEFAULT_SIZE);
    session->chosen_rules = settings->rules;
    session_adopt_rules(session, &settings->rules);
    session_restart(session, &empty, 0);
    engine_set_audience(engine, output);
    while (!session->has_quit)
        serve_line(session);
    engine_set_audience(engine, NULL);
    line_reader_free(&session->input);
    buffer_free(&session->reply);
    free(session);
    return true;
}
