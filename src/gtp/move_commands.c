/* Commands that ask the computer for a move. */
#include <math.h>

#include "gtp/session.h"
#include "system/system.h"

/* However much the clock allows, unless --seconds asks for more. */
enum { MOST_CLOCK_SECONDS = 15 };

/* One move never risks more than a quarter of the main time. */
enum { FEWEST_MOVES_LEFT = 4 };

/* Generous: dead stones are captured to the last, and an opponent may play on and on. */
static int moves_to_plan_for(const Game *game) {
    int empty = 0;
    for (int point = 0; point < board_points(&game->board); point++)
        empty += game->board.stone[point] == EMPTY;
    return empty / 2 + game->rules.size;
}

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
    TimeLeft left = session->time_left[colour];
    double share = time_for_move(&session->control, left, moves_to_plan_for(&session->game));
    /* Deciding goes on after the search stops, and must end in time even on a bad move. */
    double most = time_for_move(&session->control, left, FEWEST_MOVES_LEFT);
    double room = most - fmax(2 * session->overrun, fmin(most / 2, 0.25));
    double seconds = fmin(share - session->overrun / 2, room);
    session->overrun *= 0.95;
    if (seconds >= LEAST_SECONDS)
        return think(session, colour, seconds);
    /* A pass can leave dead stones standing, so it is worth more than its share. */
    Decision hasty = decide_at_once(session, colour);
    return hasty.point == PASS && room >= LEAST_SECONDS ? think(session, colour, LEAST_SECONDS)
                                                        : hasty;
}

Point session_choose_move(Session *session, Colour colour, bool may_resign) {
    double start = seconds_now();
    Decision decision = decide(session, colour);
    TimeLeft *left = &session->time_left[colour];
    *left = time_after_move(&session->control, *left, seconds_now() - start);
    return may_resign && decision.hopeless ? NO_POINT : decision.point;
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

/* Every level captures dead stones before it passes anyway. */
bool gtp_genmove_cleanup(Session *session) {
    return generate(session, false);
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
