/* Tree search (PUCT) over the network. Memory is fixed when the search is made. */
#pragma once

#include "net/net.h"
#include "search/parameters.h"
#include "search/restriction.h"

enum { MAX_LINE = 16, MAX_VISITS = 1000000000 };

typedef struct Search Search;

/* Lets several threads run one search. */
typedef struct {
    void (*acquire)(void *context), (*release)(void *context);
    void *context;
} Lock;

/* For the side to move at the root. */
typedef struct {
    float win;  /* the chance, 0 to 1 */
    float lead; /* points, komi included */
} Estimate;

typedef struct {
    Point point;
    int visits;
    float prior;
    Estimate estimate;
    int line_length;
    Point line[MAX_LINE]; /* the expected play, beginning with `point` */
} Candidate;

/* Takes at most about `megabytes` as it grows; NULL when out of memory. */
Search *search_new(int megabytes, uint64_t seed);
void search_free(Search *search);

/* A new search has the defaults. This clears it. */
void search_set_parameters(Search *search, const SearchParameters *parameters);

/* Forgets the tree and the cached evaluations. */
void search_clear(Search *search);

/* Each does one half of that. */
void search_drop_tree(Search *search);
void search_clear_cache(Search *search);

/* Clears the search, which then keeps to `restriction` until NULL is given. That stays the
 * caller's. A side with no move left may still pass. */
void search_restrict(Search *search, const Restriction *restriction);

/* Turns to a position, keeping whatever part of the tree lies below it. `game` is copied. */
void search_start(Search *search, const Game *game, Colour to_move);

/* The same, as if the players would agree on the dead stones. This is for judging moves: lines in
 * which a side passes too soon blur the lead by many points while dead stones are left. */
void search_start_agreed(Search *search, const Game *game, Colour to_move);

/* Adds `visits` visits. With a `lock`, threads may call this at once, each with an evaluator of
 * its own; no other function here may run meanwhile. */
void search_run(Search *search, Evaluator *evaluator, int visits, const Lock *lock);

/* Gives one legal move at least `visits` (1 or more) visits, whatever the search thinks of it.
 * NO_POINT asks what happens if the player only waits: a pass that cannot end the game. */
Candidate search_probe(Search *search, Evaluator *evaluator, Point point, int visits);

int search_board_size(const Search *search);

/* At the root, those of a reused tree included. */
int search_visits(const Search *search);

/* How many visits the most visited move has over the next. */
int search_visit_gap(const Search *search);

/* The rest need a visit since search_start. */
Estimate search_estimate(const Search *search);

/* Up to `most` moves, best first; those without visits come last, by prior. Of moves that
 * mirror each other only one is listed. Returns how many. */
int search_candidates(const Search *search, Candidate *candidates, int most);

/* Two standard errors below its chance, were each visit one game. */
float candidate_win_bound(const Candidate *candidate);

/* If the lead that it has found shows that the network was given a lopsided game, and so a lead
 * that is too small: forgets all but that lead, to search again, and returns true. */
bool search_start_closer(Search *search);

/* Averaged over the positions evaluated since search_start: +1 for the side to move. */
void search_ownership(const Search *search, float *ownership);
