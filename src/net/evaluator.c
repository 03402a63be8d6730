/* The forward pass: planes in, the residual tower, then the heads. A kernel does the arithmetic. */
#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "net/input.h"
#include "net/weights.h"

/* The planes after the bits of NetInput hold one number each, the same at every point. */
enum { PLANE_KOMI = PLANE_AFTER_PASS + 1, PLANE_SIZE };

enum { POINT_LOGIT = 0, POINT_OWNERSHIP = 2 };
enum { WHOLE_PASS_LOGIT = 0, WHOLE_WIN = 2, WHOLE_LEAD = 3 };

struct Evaluator {
    const Net *net;
    int size, points;       /* of the position in hand */
    Point seen[MAX_POINTS]; /* where the network sees each point */
    float *trunk, *branch;  /* [point][padded width] */
    float *narrow;          /* [point][CHANNEL_BLOCK]: first the planes, last the outputs */
    float *summary;         /* of the whole board, by channel */
    float *hidden;
    float *whole; /* a pool's shift, and last the outputs for the whole board */
    void *scratch;
};

Evaluator *evaluator_new(const Net *net) {
    Evaluator *evaluator = malloc(sizeof *evaluator);
    if (!evaluator)
        return NULL;
    int channels = padded(net->shape.width);
    *evaluator = (Evaluator){
        .net = net,
        .trunk = floats_new(MAX_POINTS, channels),
        .branch = floats_new(MAX_POINTS, channels),
        .narrow = floats_new(MAX_POINTS, CHANNEL_BLOCK),
        .summary = floats_new(3, channels),
        .hidden = floats_new(1, padded(net->shape.hidden)),
        .whole = floats_new(1, channels),
        .scratch = lines_new(net->kernel->scratch_bytes(channels)),
    };
    if (!evaluator->trunk || !evaluator->branch || !evaluator->narrow || !evaluator->summary ||
        !evaluator->hidden || !evaluator->whole || !evaluator->scratch) {
        evaluator_free(evaluator);
        return NULL;
    }
    return evaluator;
}

void evaluator_free(Evaluator *evaluator) {
    if (!evaluator)
        return;
    free(evaluator->trunk);
    free(evaluator->branch);
    free(evaluator->narrow);
    free(evaluator->summary);
    free(evaluator->hidden);
    free(evaluator->whole);
    free(evaluator->scratch);
    free(evaluator);
}

static float size_feature(const Evaluator *evaluator) {
    return (float)(evaluator->size - 9) / 10;
}

/* The unit in which the network takes komi and gives the lead. */
static float score_unit(const Evaluator *evaluator) {
    return (float)evaluator->points / 8;
}

static float *narrow_row(const Evaluator *evaluator, int point) {
    return &evaluator->narrow[(size_t)evaluator->seen[point] * CHANNEL_BLOCK];
}

static void write_planes(Evaluator *evaluator, const NetInput *input) {
    const float shared[CHANNEL_BLOCK] = {
        [PLANE_KOMI] = input->komi / score_unit(evaluator),
        [PLANE_SIZE] = size_feature(evaluator),
    };
    for (int point = 0; point < evaluator->points; point++) {
        float *planes = memcpy(narrow_row(evaluator, point), shared, sizeof shared);
        for (int plane = 0; plane < PLANE_KOMI; plane++)
            planes[plane] = (float)(input->planes[point] >> plane & 1);
    }
}

/* Writes each channel's mean, then each channel's maximum, of activations that a ReLU made. */
static void summarise(Evaluator *evaluator, const float *restrict row) {
    int width = evaluator->net->shape.width;
    float *restrict mean = memset(evaluator->summary, 0, sizeof(float) * 2 * (size_t)width);
    float *restrict most = evaluator->summary + width;
    for (int point = 0; point < evaluator->points; point++, row += padded(width)) {
        for (int c = 0; c < width; c++) {
            mean[c] += row[c];
            most[c] = row[c] > most[c] ? row[c] : most[c];
        }
    }
    for (int c = 0; c < width; c++)
        mean[c] /= (float)evaluator->points;
}

/* Tells every point about the whole board. */
static void add_pooled(Evaluator *evaluator, const Dense *pool) {
    summarise(evaluator, evaluator->trunk);
    evaluator->net->kernel->dense(pool, evaluator->summary, 1, evaluator->whole);
    const float *restrict shift = evaluator->whole;
    float *restrict row = evaluator->trunk;
    for (int point = 0; point < evaluator->points; point++, row += padded(pool->outputs))
        for (int c = 0; c < pool->outputs; c++)
            row[c] += shift[c];
}

static void run_tower(Evaluator *evaluator) {
    const Net *net = evaluator->net;
    float *trunk = evaluator->trunk;
    float *branch = evaluator->branch;
    const Job enter = {evaluator->size, evaluator->narrow, NULL, trunk, evaluator->scratch};
    const Job leave = {evaluator->size, trunk, NULL, branch, evaluator->scratch};
    const Job rejoin = {evaluator->size, branch, trunk, trunk, evaluator->scratch};
    net->kernel->convolve(&net->stem, &enter);
    const Convolution *layer = net->tower;
    for (int block = 0; block < net->shape.blocks; block++) {
        if (block > 0 && block % BLOCKS_PER_POOL == 0)
            add_pooled(evaluator, &net->pools[block / BLOCKS_PER_POOL - 1]);
        net->kernel->convolve(layer++, &leave);
        net->kernel->convolve(layer++, &rejoin);
    }
}

static void run_heads(Evaluator *evaluator) {
    const Net *net = evaluator->net;
    int width = net->shape.width;
    net->kernel->dense(&net->head, evaluator->trunk, evaluator->points, evaluator->branch);
    net->kernel->dense(&net->point, evaluator->branch, evaluator->points, evaluator->narrow);
    summarise(evaluator, evaluator->branch);
    for (int c = 0; c < width; c++)
        evaluator->summary[2 * width + c] = evaluator->summary[c] * size_feature(evaluator);
    net->kernel->dense(&net->hidden, evaluator->summary, 1, evaluator->hidden);
    net->kernel->dense(&net->whole, evaluator->hidden, 1, evaluator->whole);
}

/* Finite weights can still overflow, and a NaN would poison a whole search tree. */
static float finite_or_zero(float value) {
    return isfinite(value) ? value : 0;
}

static float sigmoid(float logit) {
    return 1 / (1 + expf(-finite_or_zero(logit)));
}

static void read_outputs(const Evaluator *evaluator, Evaluation *evaluation) {
    for (int point = 0; point < evaluator->points; point++) {
        const float *values = narrow_row(evaluator, point);
        evaluation->logits[point] = finite_or_zero(values[POINT_LOGIT]);
        evaluation->ownership[point] = 2 * sigmoid(values[POINT_OWNERSHIP]) - 1;
    }
    evaluation->pass_logit = finite_or_zero(evaluator->whole[WHOLE_PASS_LOGIT]);
    evaluation->win = sigmoid(evaluator->whole[WHOLE_WIN]);
    evaluation->lead = finite_or_zero(evaluator->whole[WHOLE_LEAD] * score_unit(evaluator));
}

void evaluator_run_input(Evaluator *evaluator, const NetInput *input, int symmetry,
                         Evaluation *evaluation) {
    assert(input->size >= MIN_SIZE && input->size <= MAX_SIZE);
    evaluator->size = input->size;
    evaluator->points = input->size * input->size;
    for (int point = 0; point < evaluator->points; point++)
        evaluator->seen[point] = point_transform(input->size, (Point)point, symmetry);
    write_planes(evaluator, input);
    run_tower(evaluator);
    run_heads(evaluator);
    read_outputs(evaluator, evaluation);
}

void evaluator_run(Evaluator *evaluator, const Position *position, int symmetry,
                   Evaluation *evaluation) {
    NetInput input;
    net_input_encode(&input, position);
    evaluator_run_input(evaluator, &input, symmetry, evaluation);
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
