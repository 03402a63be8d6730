/* The letters are those of Glickman's "Example of the Glicko-2 system". */
#include "rating/glicko.h"

#include <math.h>

static const double SCALE = 173.7178; /* 400 / ln 10 */
static const double PI = 3.14159265358979323846;
static const double TAU = 0.5; /* how freely the volatility changes */
static const double TOLERANCE = 1e-6, FIT_TOLERANCE = 0.01;
static const double FIRST_DEVIATION = 350, FIRST_VOLATILITY = 0.06;

Glicko glicko_new(double rating) {
    return (Glicko){rating, FIRST_DEVIATION, FIRST_VOLATILITY};
}

double glicko_expected(double lead) {
    return 1 / (1 + exp(-lead / SCALE));
}

static double square(double x) {
    return x * x;
}

/* What a period's games say, on the internal scale. */
typedef struct {
    double phi;   /* the deviation before them */
    double a;     /* the logarithm of the squared volatility before them */
    double v;     /* the variance of a rating from these games alone */
    double delta; /* how far above the old rating that one lies */
} Period;

/* Zero at the logarithm of the likeliest squared volatility. */
static double f(const Period *period, double x) {
    double spread = square(period->phi) + period->v + exp(x);
    return exp(x) * (square(period->delta) - spread) / (2 * square(spread)) -
           (x - period->a) / square(TAU);
}

/* The Illinois algorithm, with the zero of f between `kept` and `latest`. */
static double new_volatility(const Period *period) {
    double surprise = square(period->delta) - square(period->phi) - period->v;
    double kept = period->a, latest = surprise > 0 ? log(surprise) : kept - TAU;
    while (surprise <= 0 && f(period, latest) < 0)
        latest -= TAU;
    double f_kept = f(period, kept), f_latest = f(period, latest);
    while (fabs(latest - kept) > TOLERANCE) {
        double next = kept + (kept - latest) * f_kept / (f_latest - f_kept);
        double f_next = f(period, next);
        if (f_next * f_latest <= 0)
            kept = latest, f_kept = f_latest;
        else
            f_kept /= 2;
        latest = next, f_latest = f_next;
    }
    return exp(kept / 2);
}

/* How much games tell of a player with this rating, and by how much they did better than it. */
typedef struct {
    double information, excess;
} Evidence;

static Evidence weigh(double rating, const Encounter *games, int count) {
    Evidence sum = {0};
    for (int i = 0; i < count; i++) {
        double g = 1 / sqrt(1 + 3 * square(games[i].deviation / SCALE / PI));
        double lead = g * (rating - games[i].rating);
        sum.information += square(g) * glicko_expected(lead) * glicko_expected(-lead);
        sum.excess += g * (games[i].score - glicko_expected(lead));
    }
    return sum;
}

Glicko glicko_after(Glicko player, const Encounter *games, int count) {
    Evidence seen = weigh(player.rating, games, count);
    Period period = {.phi = player.deviation / SCALE,
                     .a = log(square(player.volatility)),
                     .v = 1 / seen.information,
                     .delta = seen.excess / seen.information};
    double volatility = new_volatility(&period);
    double variance = 1 / (1 / (square(period.phi) + square(volatility)) + seen.information);
    return (Glicko){player.rating + SCALE * variance * seen.excess, SCALE * sqrt(variance),
                    volatility};
}

/* Bisects for the rating at which the games pull as hard as the guess holds back. */
Glicko glicko_fit(Glicko guess, const Encounter *games, int count) {
    double variance = square(guess.deviation / SCALE), rating = guess.rating;
    double step = SCALE * variance * count;
    while (step > FIT_TOLERANCE) {
        step /= 2;
        double pulled = guess.rating + SCALE * variance * weigh(rating, games, count).excess;
        rating += pulled > rating ? step : -step;
    }
    double information = 1 / variance + weigh(rating, games, count).information;
    return (Glicko){rating, SCALE / sqrt(information), guess.volatility};
}

Glicko glicko_idle(Glicko player, double periods) {
    double grown = sqrt(square(player.deviation) + periods * square(SCALE * player.volatility));
    player.deviation = fmax(player.deviation, fmin(grown, FIRST_DEVIATION));
    return player;
}
