/* nefes-hint: the coach's move, and the key of its reason. */
#include "coach/advice.h"
#include "gtp/session.h"

bool gtp_nefes_hint(Session *session) {
    Colour colour = EMPTY;
    if (!argument_colour(session, 0, &colour))
        return false;
    Coach coach = {engine_search(session->engine),
                   engine_evaluator(session->engine, session->game.board.size), COACH_VISITS};
    Hint hint = coach_hint_as(&coach, &session->game, colour);
    buffer_printf(&session->reply, "%s %s", point_name(session->game.board.size, hint.move).text,
                  reason_has_words(hint.reason.code) ? reason_name(hint.reason.code) : "points");
    return true;
}
