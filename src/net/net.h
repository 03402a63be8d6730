/* The network: weights that threads share, and an evaluator for each thread. */
#pragma once

#include <stddef.h>

#include "base/error.h"
#include "rules/position.h"

typedef struct Net Net;
typedef struct Evaluator Evaluator;

/* Everything is for the side to move, and indexed by Point. */
typedef struct {
    float logits[MAX_POINTS];
    float pass_logit;
    float ownership[MAX_POINTS]; /* +1 own, -1 the opponent's */
    float win;                   /* the chance to win, 0 to 1 */
    float lead;                  /* points, komi included */
} Evaluation;

/* Reads a model file, for the fastest kernel of this processor. `bytes` is not kept. */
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

/* The network sees the board under `symmetry` (below SYMMETRIES); its answer is turned back. */
void evaluator_run(Evaluator *evaluator, const Position *position, int symmetry,
                   Evaluation *evaluation);

/* A hash of the exact logits and lead. All vector kernels, on every platform, give the same. */
uint64_t evaluation_digest(const Evaluation *evaluation, int size);
