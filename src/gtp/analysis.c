/* The analysis commands of Leela Zero and KataGo, which boards such as Sabaki and Lizzie draw. */
#include <math.h>
#include <string.h>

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
    bool is_restricted;
    Restriction restriction;
    bool allowed[COLOURS][MAX_POINTS - PASS]; /* by any `allow` so far */
} Analysis;

static bool read_truth(Session *session, int index, bool *value) {
    static const char *const TRUTHS[] = {"false", "true", NULL};
    int truth = text_find(session->request.arguments[index], TRUTHS);
    *value = truth == 1;
    return truth >= 0 || session_refuse(session, "syntax error: %s is true or false",
                                        session->request.arguments[index - 1]);
}

/* "B2,C7,pass", into `listed`, which is indexed by a point less PASS. */
static bool read_vertices(Session *session, const char *list, bool *listed) {
    while (*list) {
        int length = (int)strcspn(list, ",");
        PointName name;
        Point point = NO_POINT;
        if (snprintf(name.text, sizeof name.text, "%.*s", length, list) < (int)sizeof name.text)
            point = point_parse(session->game.rules.size, name.text);
        if (point != NO_POINT)
            listed[point - PASS] = true;
        else if (length > 0)
            return session_refuse(session, "syntax error: '%.*s' is not a vertex on this board",
                                  length, list);
        list += length + (list[length] == ',');
    }
    return true;
}

/* `allow` or `avoid`, with a colour, vertices, and for how many moves it holds. */
static bool read_restriction(Session *session, int index, Analysis *analysis) {
    const Request *request = &session->request;
    const char *key = request->arguments[index];
    Colour colour;
    int until;
    bool listed[MAX_POINTS - PASS] = {0}, allows = text_equals_ignoring_case(key, "allow");
    if (index + 3 >= request->count)
        return session_refuse(session, "syntax error: %s takes COLOUR VERTEX,... MOVES", key);
    if (!argument_colour(session, index + 1, &colour) ||
        !read_vertices(session, request->arguments[index + 2], listed) ||
        !argument_int(session, index + 3, &until))
        return false;
    if (until < 1)
        return session_refuse(session, "syntax error: %s holds for 1 move or more", key);
    for (int i = 0; i < COUNT_OF(listed); i++) {
        analysis->allowed[colour][i] |= allows && listed[i];
        if (allows || listed[i])
            analysis->restriction.until[colour][i] =
                allows && analysis->allowed[colour][i] ? 0 : until;
    }
    analysis->is_restricted = true;
    return true;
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
    while (index < request->count) {
        static const char *const RESTRICTIONS[] = {"allow", "avoid", NULL};
        bool restricts = text_find(request->arguments[index], RESTRICTIONS) >= 0;
        if (!(restricts ? read_restriction : read_option)(session, index, analysis))
            return false;
        index += restricts ? 4 : 2;
    }
    return (analysis->interval >= 0 && analysis->most_moves > 0) ||
           session_refuse(session, "syntax error: interval or maxmoves is too small");
}

static void report_estimate(Buffer *out, Estimate estimate) {
    buffer_printf(out, " winrate %.6f scoreMean %.3f scoreLead %.3f", estimate.win, estimate.lead,
                  estimate.lead);
}

static void report_move(Session *session, Dialect dialect, const Candidate *move, int order) {
    Buffer *out = &session->reply;
    double win = move->estimate.win, bound = candidate_win_bound(move);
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

static void analyse(Session *session, const Analysis *analysis) {
    search_start(engine_search(session->engine), &session->game, analysis->colour);
    double interval = analysis->interval > 0 ? analysis->interval / 100.0 : INFINITY;
    while (session_search_while_idle(session, seconds_now() + interval))
        report(session, analysis);
}

static void generate_and_report(Session *session, const Analysis *analysis) {
    Point point = session_choose_move(session, analysis->colour, session->settings.may_resign);
    /* The player's manners at the end of a game know nothing of a restriction. */
    if (point != NO_POINT && restriction_bars(&analysis->restriction, analysis->colour, point, 0)) {
        Candidate best;
        search_candidates(engine_search(session->engine), &best, 1);
        point = best.point;
    }
    if (analysis->interval > 0)
        report(session, analysis);
    session_answer(session, "play ");
    session_commit_move(session, analysis->colour, point);
}

static bool run(Session *session, Dialect dialect, void (*task)(Session *, const Analysis *)) {
    Analysis analysis;
    if (!read_analysis(session, dialect, &analysis))
        return false;
    session_stream(session);
    if (analysis.is_restricted)
        search_restrict(engine_search(session->engine), &analysis.restriction);
    task(session, &analysis);
    if (analysis.is_restricted)
        search_restrict(engine_search(session->engine), NULL);
    return true;
}

bool gtp_lz_analyze(Session *session) {
    return run(session, LEELA, analyse);
}

bool gtp_kata_analyze(Session *session) {
    return run(session, KATAGO, analyse);
}

bool gtp_lz_genmove_analyze(Session *session) {
    return run(session, LEELA, generate_and_report);
}

bool gtp_kata_genmove_analyze(Session *session) {
    return run(session, KATAGO, generate_and_report);
}
