/* What the evaluators of all families share. */
#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "net/family.h"

Evaluator *evaluator_new(const Net *net) {
    Evaluator *evaluator = calloc(1, sizeof *evaluator);
    if (!evaluator)
        return NULL;
    evaluator->net = net;
    evaluator->workspace = net->family->workspace_new(net, &evaluator->arena);
    if (!evaluator->arena.failed)
        return evaluator;
    evaluator_free(evaluator);
    return NULL;
}

void evaluator_free(Evaluator *evaluator) {
    if (evaluator)
        arena_free(&evaluator->arena);
    free(evaluator);
}

const NetTraits *evaluator_traits(const Evaluator *evaluator) {
    return &evaluator->net->traits;
}

void evaluator_set_optimism(Evaluator *evaluator, float optimism) {
    evaluator->optimism = optimism;
}

void evaluator_face(Evaluator *evaluator, int size, int symmetry) {
    assert(size >= MIN_SIZE && size <= MAX_SIZE);
    evaluator->size = size;
    evaluator->points = size * size;
    for (int point = 0; point < evaluator->points; point++)
        evaluator->seen[point] = point_transform(size, (Point)point, symmetry);
}

void evaluator_run(Evaluator *evaluator, const Position *position, int symmetry,
                   Evaluation *evaluation) {
    evaluator_face(evaluator, position->board.size, symmetry);
    evaluator->net->family->run(evaluator, position, position->komi, evaluation);
}

float finite_or_zero(float value) {
    return isfinite(value) ? value : 0;
}

float sigmoid(float logit) {
    return 1 / (1 + expf(-finite_or_zero(logit)));
}

static uint64_t digest_with(uint64_t digest, float value) {
    uint32_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    return scramble(digest ^ bits);
}

/* Leaves out what passes through expf, whose last bit differs between C libraries. */
uint64_t evaluation_digest(const Evaluation *evaluation, int size) {
    uint64_t digest = digest_with(digest_with(0, evaluation->lead), evaluation->pass_logit);
    for (int point = 0; point < size * size; point++)
        digest = digest_with(digest, evaluation->logits[point]);
    return digest;
}
