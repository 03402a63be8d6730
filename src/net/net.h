/* The network: weights that threads share, and an evaluator for each thread. */
#pragma once

#include <stddef.h>

#include "base/error.h"
#include "rules/position.h"

typedef struct Net Net;
typedef struct Evaluator Evaluator;

typedef struct {
    char name[100];
    /* It learnt from lopsided games too, so its lead and its policy are taken as they come. */
    bool is_calibrated;
    bool knows_territory; /* otherwise it always counts by area */
} NetTraits;

/* What only some networks say; each is -1 from the others. */
typedef struct {
    float no_result;              /* the chance of an endless cycle, of which `win` holds half */
    float score_spread;           /* the standard deviation of the final score */
    float moves_undecided;        /* how long the winner will stay unclear */
    float win_error, score_error; /* how far a search may move 2 × win − 1, and the score */
} Doubts;

/* Everything is for the side to move, and indexed by Point. */
typedef struct {
    float logits[MAX_POINTS];
    float pass_logit;
    float ownership[MAX_POINTS]; /* +1 own, -1 the opponent's */
    float win;                   /* the chance to win, 0 to 1 */
    float lead;                  /* points, komi included */
    float score;                 /* the mean final score of its own games, where that differs */
    Doubts doubts;
} Evaluation;

/* From 15x15 up, the second of the two built-in networks plays. */
static inline bool is_large_board(int size) {
    return size >= 15;
}

/* Reads a model file, ours or KataGo's unpacked, for the fastest kernel of this processor. `bytes`
 * is not kept. */
Net *net_load(const void *bytes, size_t length, Error *error);
void net_free(Net *net);

/* The names of the kernels that this processor can run, fastest first; NULL after the last.
 * "scalar" is the fp32 reference. The others work in int16, and agree with each other exactly. */
const char *net_kernel_at(int index);
const char *net_kernel(const Net *net);

/* As net_load, for the named kernel; NULL names the fastest. */
Net *net_load_for_kernel(const void *bytes, size_t length, const char *kernel_name, Error *error);

/* NULL when out of memory. `net` must outlive it. */
Evaluator *evaluator_new(const Net *net);
void evaluator_free(Evaluator *evaluator);

const NetTraits *evaluator_traits(const Evaluator *evaluator);

/* From 0, at first, to 1: how far the policy leans to moves that do better than expected. Only
 * KataGo's networks from version 12 have such a policy. */
void evaluator_set_optimism(Evaluator *evaluator, float optimism);

/* The network sees the board under `symmetry` (below SYMMETRIES); its answer is turned back. */
void evaluator_run(Evaluator *evaluator, const Position *position, int symmetry,
                   Evaluation *evaluation);

/* A hash of the exact logits and lead. All vector kernels, on every platform, give the same. */
uint64_t evaluation_digest(const Evaluation *evaluation, int size);
