#include "rating/career.h"

#include <math.h>

static const double DAY = 24 * 60 * 60;

/* Each game is a rating period, and so is each five days without one. */
static const double IDLE_PERIOD = 5 * 24 * 60 * 60;

/* A newcomer may be anything from a beginner to a dan player. */
static const double NEWCOMER_DEVIATION = 1000, CLIMBER_DEVIATION = 250;
static const double SURE_DEVIATION = 110;

static RungTally *tally_of(Career *career, int rung) {
    return &career->tallies[rung_within_ladder(rung) - RUNG_LOWEST];
}

void career_start(Career *career, int reached) {
    reached = rung_within_ladder(reached);
    Glicko guess = glicko_new(rung_rating(reached));
    guess.deviation = reached > RUNG_LOWEST ? CLIMBER_DEVIATION : NEWCOMER_DEVIATION;
    *career = (Career){.glicko = guess, .guess = guess};
    for (int rung = RUNG_LOWEST; rung < reached; rung++)
        tally_of(career, rung)->is_beaten = true;
}

bool career_counts(const RatedGame *game, double now) {
    return game->result != RATED_LOSING || now - game->time > DAY;
}

static Glicko glicko_at(const Career *career, double time) {
    return glicko_idle(career->glicko, fmax(0, time - career->time) / IDLE_PERIOD);
}

static void rate(Career *career, Encounter encounter, double time) {
    if (career->is_settled) {
        career->glicko = glicko_after(glicko_at(career, time), &encounter, 1);
    } else {
        career->first[career->games] = encounter;
        int count = career->games + 1;
        career->glicko = glicko_fit(career->guess, career->first, count);
        career->is_settled = career->glicko.deviation < SURE_DEVIATION || count == MAX_FIRST_GAMES;
        /* A run of wins alone leaves so wide a deviation that one loss would undo it. */
        if (career->is_settled)
            career->glicko.deviation = fmin(career->glicko.deviation, CLIMBER_DEVIATION);
    }
    career->glicko.rating = fmax(career->glicko.rating, LEAST_RATING);
    career->time = time;
    career->games++;
}

bool career_add(Career *career, const RatedGame *game) {
    bool won = game->result == RATED_WON, drawn = game->result == RATED_DRAWN;
    rate(career, odds_encounter(game->odds, game->rung, won + drawn / 2.0), game->time);
    RungTally *tally = tally_of(career, game->rung);
    tally->wins += won;
    tally->draws += drawn;
    tally->losses += !won && !drawn;
    bool earns_badge = won && odds_are_even(game->odds) && !tally->is_beaten;
    tally->is_beaten |= earns_badge;
    return earns_badge;
}

bool career_is_provisional(const Career *career, double now) {
    return !career->is_settled || glicko_at(career, now).deviation >= SURE_DEVIATION;
}

int career_next_rung(const Career *career) {
    const RungTally *tallies = career->tallies;
    int next = RUNG_HARD;
    while (next > 0 && !tallies[next - 1].is_beaten)
        next--;
    if (next == RUNG_HARD)
        for (next = 0; next < RUNG_HARD && tallies[next].is_beaten;)
            next++;
    return next < RUNG_HARD ? RUNG_LOWEST + next : 0;
}
