/* Glickman's Glicko-2: a rating that knows how sure it is. On its scale, as on Elo's, a lead of
 * 400 points means odds of ten to one. */
#pragma once

typedef struct {
    double rating;
    double deviation;  /* the rating's standard error */
    double volatility; /* how fast the true level is thought to change */
} Glicko;

/* One game against an opponent. */
typedef struct {
    double rating, deviation; /* the opponent's */
    double score;             /* 1 for a win, 0.5 for a draw, 0 for a loss */
} Encounter;

/* Someone of whom only a guess is known. */
Glicko glicko_new(double rating);

/* After one rating period with `count` games, which is 1 or more. */
Glicko glicko_after(Glicko player, const Encounter *games, int count);

/* For a player who is hardly known: the likeliest rating, given the guess and all the games. It is
 * what glicko_after approaches in one step, which from far off falls short or overshoots. */
Glicko glicko_fit(Glicko guess, const Encounter *games, int count);

/* After rating periods without a game, which make the rating less sure. */
Glicko glicko_idle(Glicko player, double periods);

/* The score to expect with a rating that is `lead` above the opponent's. */
double glicko_expected(double lead);
