/* Commands that count the game. */
#include "base/text.h"
#include "gtp/session.h"
#include "judge/ending.h"

static bool answer_margin(Session *session, const bool *dead) {
    if (game_outcome(&session->game).reason == END_NO_RESULT)
        return session_answer(session, "0");
    Count count;
    game_count_without(&session->game, dead, &count);
    MarginName margin = margin_name(count_margin_halves(&count));
    return session_answer(session, margin.text);
}

bool gtp_nefes_score(Session *session) {
    return answer_margin(session, NULL);
}

bool gtp_final_score(Session *session) {
    Status status;
    session_read_status(session, &status);
    return answer_margin(session, status.dead);
}

bool gtp_nefes_ending(Session *session) {
    Colour colour = EMPTY;
    if (!argument_colour(session, 0, &colour))
        return false;
    Ending ending;
    ending_read(engine_evaluator(session->engine, session->game.board.size), &session->game, colour,
                &ending);
    if (ending.pass_is_safe)
        return session_answer(session, "settled");
    PointName move = point_name(session->game.board.size, ending.move);
    buffer_printf(&session->reply, "open %s %d", move.text, ending.cost);
    return true;
}

typedef enum { ALIVE, DEAD, SEKI } Fate;

static Fate fate_of(const Status *status, Point stone) {
    if (status->dead[stone])
        return DEAD;
    return status->seki[stone] ? SEKI : ALIVE;
}

bool gtp_final_status_list(Session *session) {
    static const char *const FATES[] = {"alive", "dead", "seki", NULL};
    int wanted = text_find(session->request.arguments[0], FATES);
    if (wanted < 0)
        return session_refuse(session, "syntax error: the status is alive, dead or seki");
    const Board *board = &session->game.board;
    Status status;
    session_read_status(session, &status);
    for (int point = 0; point < board_points(board); point++) {
        if (board->stone[point] == EMPTY || board->head[point] != point ||
            fate_of(&status, point) != (Fate)wanted)
            continue;
        Point chain[MAX_POINTS];
        session_answer(session, session->reply.length > 0 ? "\n" : "");
        session_answer_points(session, chain, chain_list_stones(board, point, chain));
    }
    return true;
}
