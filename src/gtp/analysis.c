/* The analysis commands of Leela Zero and KataGo, which boards such as Sabaki and Lizzie draw. */
#include <math.h>

#include "base/text.h"
#include "gtp/session.h"
#include "system/system.h"

typedef enum { LEELA, KATAGO } Dialect;

typedef struct {
    Dialect dialect;
    Colour colour;
    int interval; /* in hundredths of a second; 0 for no reports */
    int least_moves, most_moves;
    bool ownership, root_info;
} Analysis;

static bool read_truth(Session *session, int index, bool *value) {
    static const char *const TRUTHS[] = {"false", "true", NULL};
    int truth = text_find(session->request.arguments[index], TRUTHS);
    *value = truth == 1;
    return truth >= 0 || session_refuse(session, "syntax error: %s is true or false",
                                        session->request.arguments[index - 1]);
}

static bool read_option(Session *session, int index, Analysis *analysis) {
    /* Clients ask for these in passing, and manage without the fields. */
    static const char *const IGNORED[] = {"pvVisits",       "pvEdgeVisits",        "ownershipStdev",
                                          "movesOwnership", "movesOwnershipStdev", NULL};
    const char *key = session->request.arguments[index++];
    bool ignored;
    if (index == session->request.count)
        return session_refuse(session, "syntax error: '%s' has no value", key);
    if (text_equals_ignoring_case(key, "interval"))
        return argument_int(session, index, &analysis->interval);
    if (text_equals_ignoring_case(key, "minmoves"))
        return argument_int(session, index, &analysis->least_moves);
    if (text_equals_ignoring_case(key, "maxmoves"))
        return argument_int(session, index, &analysis->most_moves);
    if (text_equals_ignoring_case(key, "ownership"))
        return read_truth(session, index, &analysis->ownership);
    if (text_equals_ignoring_case(key, "rootInfo"))
        return read_truth(session, index, &analysis->root_info);
    if (text_find(key, IGNORED) >= 0)
        return read_truth(session, index, &ignored);
    return session_refuse(session, "syntax error: the option '%s' is not supported", key);
}

static bool read_analysis(Session *session, Dialect dialect, Analysis *analysis) {
    const Request *request = &session->request;
    *analysis = (Analysis){dialect, game_to_move(&session->game), 100, 1, MAX_POINTS + 1};
    int index = 0;
    if (index < request->count && colour_parse(request->arguments[index]) != EMPTY)
        analysis->colour = colour_parse(request->arguments[index++]);
    if (index < request->count && text_to_int(request->arguments[index], &analysis->interval))
        index++;
    for (; index < request->count; index += 2)
        if (!read_option(session, index, analysis))
            return false;
    return (analysis->interval >= 0 && analysis->most_moves > 0) ||
           session_refuse(session, "syntax error: interval or maxmoves is too small");
}

static void report_estimate(Buffer *out, Estimate estimate) {
    buffer_printf(out, " winrate %.6f scoreMean %.3f scoreLead %.3f", estimate.win, estimate.lead,
                  estimate.lead);
}

static void report_move(Session *session, Dialect dialect, const Candidate *move, int order) {
    Buffer *out = &session->reply;
    /* Two standard errors below, were each visit one game. */
    double win = move->estimate.win;
    double bound = fmax(0, win - 2 * sqrt(win * (1 - win) / fmax(1, move->visits)));
    buffer_printf(out, "%sinfo move %s visits %d", order > 0 ? " " : "",
                  point_name(session->game.rules.size, move->point).text, move->visits);
    if (dialect == LEELA) {
        buffer_printf(out, " winrate %.0f prior %.0f lcb %.0f", 1e4 * win, 1e4 * move->prior,
                      1e4 * bound);
    } else {
        report_estimate(out, move->estimate);
        buffer_printf(out, " prior %.6f lcb %.6f", move->prior, bound);
    }
    buffer_printf(out, " order %d pv ", order);
    session_answer_points(session, move->line, move->line_length);
}

static void report(Session *session, const Analysis *analysis) {
    const Search *search = engine_search(session->engine);
    Candidate moves[MAX_POINTS + 1];
    int count = search_candidates(search, moves, COUNT_OF(moves));
    for (int i = 0; i < count && i < analysis->most_moves; i++)
        if (i == 0 || moves[i].visits > 0 || i < analysis->least_moves)
            report_move(session, analysis->dialect, &moves[i], i);
    if (analysis->root_info) {
        buffer_printf(&session->reply, " rootInfo visits %d", search_visits(search));
        report_estimate(&session->reply, search_estimate(search));
    }
    if (analysis->ownership) {
        float ownership[MAX_POINTS];
        search_ownership(search, ownership);
        session_answer(session, " ownership");
        for (int point = 0; point < board_points(&session->game.board); point++)
            buffer_printf(&session->reply, " %.3f", ownership[point]);
    }
    session_stream(session);
}

static bool analyse(Session *session, Dialect dialect) {
    Analysis analysis;
    if (!read_analysis(session, dialect, &analysis))
        return false;
    session_stream(session);
    search_start(engine_search(session->engine), &session->game, analysis.colour);
    double interval = analysis.interval > 0 ? analysis.interval / 100.0 : INFINITY;
    while (session_search_while_idle(session, seconds_now() + interval))
        report(session, &analysis);
    return true;
}

static bool generate_and_report(Session *session, Dialect dialect) {
    Analysis analysis;
    if (!read_analysis(session, dialect, &analysis))
        return false;
    session_stream(session);
    Point point = session_choose_move(session, analysis.colour, session->settings.may_resign);
    if (analysis.interval > 0)
        report(session, &analysis);
    session_answer(session, "play ");
    return session_commit_move(session, analysis.colour, point);
}

bool gtp_lz_analyze(Session *session) {
    return analyse(session, LEELA);
}

bool gtp_kata_analyze(Session *session) {
    return analyse(session, KATAGO);
}

bool gtp_lz_genmove_analyze(Session *session) {
    return generate_and_report(session, LEELA);
}

bool gtp_kata_genmove_analyze(Session *session) {
    return generate_and_report(session, KATAGO);
}
