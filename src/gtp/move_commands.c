/* Commands that ask the computer for a move. */
#include <math.h>

#include "gtp/session.h"
#include "play/concession.h"
#include "system/system.h"

/* One look by the network, for when the clock has no room for reading the ending. */
static Decision decide_at_once(Session *session, Colour colour) {
    Search *search = engine_search(session->engine);
    Candidate best;
    search_start(search, &session->game, colour);
    engine_run(session->engine, 1, 0);
    search_candidates(search, &best, 1);
    return (Decision){best.point, best.estimate, false};
}

/* Reads for about `seconds`, which may be INFINITY, and then decides. */
static Decision think(Session *session, Colour colour, double seconds) {
    if (session->settings.seconds > 0)
        seconds = fmin(seconds, session->settings.seconds);
    else if (isfinite(seconds) && session->settings.strength.visits == 0)
        seconds = fmin(seconds, MOST_CLOCK_SECONDS);

    Strength strength = session->settings.strength;
    strength.timed = isfinite(seconds);
    double deadline = seconds_now() + seconds;
    Decision decision = engine_move(session->engine, &session->game, colour, strength,
                                    strength.timed ? seconds : 0);
    session->overrun = fmax(session->overrun, seconds_now() - deadline);
    return decision;
}

static Decision decide(Session *session, Colour colour) {
    static const double LEAST_SECONDS = 0.01;
    SearchTime time = time_for_search(&session->control, session->time_left[colour], &session->game,
                                      session->overrun);
    session->overrun *= 0.95;
    if (time.seconds >= LEAST_SECONDS)
        return think(session, colour, time.seconds);
    /* A pass can leave dead stones standing, so it is worth more than its share. */
    Decision hasty = decide_at_once(session, colour);
    return hasty.point == PASS && time.most >= LEAST_SECONDS ? think(session, colour, LEAST_SECONDS)
                                                             : hasty;
}

Point session_choose_move(Session *session, Colour colour, bool may_resign) {
    double start = seconds_now();
    Decision decision = decide(session, colour);
    TimeLeft *left = &session->time_left[colour];
    *left = time_after_move(&session->control, *left, seconds_now() - start);
    return may_resign && is_lost_game(&session->game, &decision) ? NO_POINT : decision.point;
}

bool session_commit_move(Session *session, Colour colour, Point point) {
    if (point == NO_POINT)
        return session_answer(session, "resign");
    if (game_play_as(&session->game, colour, point).legality != MOVE_LEGAL)
        point = PASS; /* the game has reached MAX_MOVES */
    session->may_ponder = session->settings.ponders && session->settings.strength.rung == RUNG_HARD;
    session_answer_points(session, &point, 1);
    return true;
}

static bool generate(Session *session, bool may_resign) {
    Colour colour;
    return argument_colour(session, 0, &colour) &&
           session_commit_move(session, colour, session_choose_move(session, colour, may_resign));
}

bool gtp_genmove(Session *session) {
    return generate(session, session->settings.may_resign);
}

/* By area, every level captures dead stones before it passes. */
bool gtp_genmove_cleanup(Session *session) {
    Rules rules = session->game.rules;
    if (rules_count_prisoners(&rules)) {
        Rules from_here = game_rules_from_here(&session->game);
        session->game.rules = rules_by_area(&from_here);
    }
    bool generated = generate(session, false);
    session->game.rules = rules;
    return generated;
}

bool gtp_reg_genmove(Session *session) {
    Colour colour;
    if (!argument_colour(session, 0, &colour))
        return false;
    Point point = decide(session, colour).point;
    session_answer_points(session, &point, 1);
    return true;
}

bool gtp_clear_cache(Session *session) {
    search_clear(engine_search(session->engine));
    return true;
}
