#include "gtp/session.h"

#include <math.h>
#include <stdarg.h>
#include <string.h>

#include "base/text.h"
#include "base/utf8.h"
#include "system/system.h"

void session_reset_clocks(Session *session) {
    for (Colour colour = BLACK; colour <= WHITE; colour++)
        session->time_left[colour] = (TimeLeft){session->control.main, 0};
}

void session_restart(Session *session, const Board *board, int handicap) {
    Rules rules = rules_on_board(&session->game.rules, board->columns, board->rows);
    game_init_from(&session->game, &rules, board, handicap > 0 ? WHITE : BLACK);
    session_set_handicap(session, handicap);
    session->free_handicap = 0;
    session->loaded_result = (SgfStatedResult){0};
    session_reset_clocks(session);
}

void session_set_handicap(Session *session, int handicap) {
    Rules *rules = &session->game.rules;
    rules->handicap = handicap;
    if (!session->komi_was_set)
        rules->komi_halves = rules_with_handicap(&session->settings.rules, handicap).komi_halves;
}

void session_adopt_rules(Session *session, const Rules *rules) {
    const Rules *old = &session->game.rules;
    Rules adopted = rules_on_board(rules, rules_columns(old), rules_rows(old));
    adopted.komi_halves = old->komi_halves;
    adopted.handicap = old->handicap;
    adopted.agree_dead = adopted.first_capture = false;
    session->allows_friendly_pass = rules_have_marking(rules);
    session->game.rules = adopted;
}

void session_read_status(Session *session, Status *status) {
    const Game *game = &session->game;
    status_read(engine_evaluator(session->engine, game->board.size), game, status);
    if (game->rules.ruleset == RULESET_TROMP_TAYLOR && game_passes(game) >= 2)
        memset(status->dead, 0, sizeof status->dead);
}

bool session_answer(Session *session, const char *text) {
    buffer_append_text(&session->reply, text);
    return true;
}

bool session_refuse(Session *session, const char *format, ...) {
    Error reason;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reason.text, sizeof reason.text, format, arguments);
    va_end(arguments);
    buffer_clear(&session->reply);
    utf8_append_printable(&session->reply, reason.text);
    return false;
}

void session_answer_points(Session *session, const Point *points, int count) {
    for (int i = 0; i < count; i++)
        buffer_printf(&session->reply, "%s%s", i > 0 ? " " : "",
                      rules_point_name(&session->game.rules, points[i]).text);
}

void session_stream(Session *session) {
    if (!session->is_streaming)
        fprintf(session->output, "=%s\n", session->request.id);
    session->is_streaming = true;
    if (session->reply.length > 0)
        fprintf(session->output, "%s\n", session->reply.bytes);
    buffer_clear(&session->reply);
    session->has_quit |= fflush(session->output) != 0;
}

static bool refuse_argument(Session *session, int index, const char *wanted) {
    return session_refuse(session, "syntax error: '%s' is not %s",
                          session->request.arguments[index], wanted);
}

bool argument_colour(Session *session, int index, Colour *colour) {
    *colour = colour_parse(session->request.arguments[index]);
    return *colour != EMPTY || refuse_argument(session, index, "a colour");
}

bool argument_point(Session *session, int index, Point *point) {
    *point = rules_point_parse(&session->game.rules, session->request.arguments[index]);
    return *point != NO_POINT || refuse_argument(session, index, "a vertex on this board");
}

bool argument_int(Session *session, int index, int *value) {
    return text_to_int(session->request.arguments[index], value) ||
           refuse_argument(session, index, "a whole number");
}

bool argument_number(Session *session, int index, double *value) {
    return text_to_number(session->request.arguments[index], value) ||
           refuse_argument(session, index, "a number");
}

bool session_search_while_idle(Session *session, double deadline) {
    static const double SLICE_SECONDS = 0.02;
    while (!line_reader_is_ready(&session->input) && !session->has_quit) {
        int room = MAX_VISITS - search_visits(engine_search(session->engine));
        if (room <= 0)
            return false;
        engine_run(session->engine, room,
                   fmax(1e-3, fmin(SLICE_SECONDS, deadline - seconds_now())));
        if (seconds_now() >= deadline)
            return true;
    }
    return false;
}
