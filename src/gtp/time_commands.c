/* Commands that tell the engine about the game clock. */
#include "base/text.h"
#include "gtp/session.h"

/* Reads `count` numbers (main time, period, stones or periods) from argument `first` on. */
static bool set_control(Session *session, TimeKind kind, int first, int count) {
    TimeControl control = {kind};
    if (session->request.count != first + count)
        return session_refuse(session, "syntax error: this kind of clock takes %d numbers", count);
    if (count > 0 && !argument_number(session, first, &control.main))
        return false;
    if (count > 1 && !(argument_number(session, first + 1, &control.period) &&
                       argument_int(session, first + 2, &control.count)))
        return false;
    if (control.main < 0 || control.period < 0 || control.count < 0)
        return session_refuse(session, "syntax error: a clock cannot be negative");
    /* GTP's way to say "no limit" is a period without stones. */
    bool is_endless = kind == TIME_CANADIAN && control.period > 0 && control.count == 0;
    if (control.period == 0 || control.count == 0)
        control.kind = is_endless || control.main == 0 ? TIME_UNLIMITED : TIME_ABSOLUTE;
    session->control = control;
    session_reset_clocks(session);
    return true;
}

bool gtp_time_settings(Session *session) {
    return set_control(session, TIME_CANADIAN, 0, 3);
}

bool gtp_kgs_time_settings(Session *session) {
    static const char *const NAMES[] = {"none", "absolute", "canadian", "byoyomi", NULL};
    static const int NUMBERS[] = {0, 1, 3, 3};
    int kind = text_find(session->request.arguments[0], NAMES);
    if (kind < 0)
        return session_refuse(session,
                              "syntax error: the kind is none, absolute, canadian or byoyomi");
    return set_control(session, TIME_UNLIMITED + kind, 1, NUMBERS[kind]);
}

bool gtp_time_left(Session *session) {
    Colour colour;
    TimeLeft left;
    if (!argument_colour(session, 0, &colour) || !argument_number(session, 1, &left.seconds) ||
        !argument_int(session, 2, &left.count))
        return false;
    if (left.count < 0)
        return session_refuse(session, "syntax error: the stones cannot be negative");
    if (session->control.kind == TIME_UNSTATED) {
        session->control = (TimeControl){TIME_ABSOLUTE, .main = left.seconds};
        session_reset_clocks(session);
    }
    session->time_left[colour] = left;
    return true;
}
