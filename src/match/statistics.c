#include "match/statistics.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"

static const double Z_95 = 1.959964, RISK = 0.05, MOST_ELO = 2000;

Measure tally_score(Tally tally) {
    double games = tally_games(tally);
    if (games == 0)
        return (Measure){0.5, 0, 1};
    double share = (tally.wins + tally.draws / 2.0) / games, pull = Z_95 * Z_95 / games;
    double centre = (share + pull / 2) / (1 + pull);
    double spread = sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull);
    return (Measure){share, share == 0 ? 0 : centre - spread, share == 1 ? 1 : centre + spread};
}

static double elo_of(double share) {
    return share < 1 ? 400 * log10(share / (1 - share)) : INFINITY;
}

static double share_of(double elo) {
    return 1 / (1 + pow(10, -elo / 400));
}

Measure tally_elo(Tally tally) {
    Measure score = tally_score(tally);
    return (Measure){elo_of(score.value), elo_of(score.low), elo_of(score.high)};
}

bool sprt_parse(const char *text, Sprt *sprt) {
    char first[32];
    const char *comma = strchr(text, ',');
    if (!comma || strchr(comma + 1, ','))
        return false;
    snprintf(first, sizeof first, "%.*s", (int)(comma - text), text);
    return text_to_number(first, &sprt->elo0) && text_to_number(comma + 1, &sprt->elo1) &&
           -MOST_ELO <= sprt->elo0 && sprt->elo0 < sprt->elo1 && sprt->elo1 <= MOST_ELO;
}

double sprt_ratio(Sprt sprt, Tally tally) {
    double share0 = share_of(sprt.elo0), share1 = share_of(sprt.elo1), half = tally.draws / 2.0;
    return (tally.wins + half) * log(share1 / share0) +
           (tally.losses + half) * log((1 - share1) / (1 - share0));
}

double sprt_bound(void) {
    return log((1 - RISK) / RISK);
}

SprtDecision sprt_decide(Sprt sprt, Tally tally) {
    double ratio = sprt_ratio(sprt, tally);
    if (fabs(ratio) < sprt_bound())
        return SPRT_UNDECIDED;
    return ratio > 0 ? SPRT_ELO1 : SPRT_ELO0;
}
