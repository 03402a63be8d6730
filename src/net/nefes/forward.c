/* Our own network's forward pass: planes in, the residual tower, then the heads. */
#include <assert.h>
#include <string.h>

#include "net/nefes/input.h"
#include "net/nefes/weights.h"

enum { POINT_LOGIT = 0, POINT_OWNERSHIP = 2 };
enum { WHOLE_PASS_LOGIT = 0, WHOLE_WIN = 2, WHOLE_LEAD = 3 };

typedef struct {
    float *trunk, *branch; /* [point][padded width] */
    float *narrow;         /* [point][CHANNEL_BLOCK]: first the planes, last the outputs */
    float *summary;        /* of the whole board, by channel */
    float *hidden;
    float *whole; /* a pool's shift, and last the outputs for the whole board */
    void *scratch;
} Workspace;

static void *workspace_new(const Net *net, Arena *arena) {
    const NefesWeights *weights = net->weights;
    int channels = padded(weights->shape.width);
    Workspace *space = arena_take(arena, sizeof *space);
    if (!space)
        return NULL;
    space->trunk = arena_floats(arena, MAX_POINTS, channels);
    space->branch = arena_floats(arena, MAX_POINTS, channels);
    space->narrow = arena_floats(arena, MAX_POINTS, CHANNEL_BLOCK);
    space->summary = arena_floats(arena, 3, channels);
    space->hidden = arena_floats(arena, 1, padded(weights->shape.hidden));
    space->whole = arena_floats(arena, 1, channels);
    space->scratch = arena_take(arena, net->kernel->scratch_bytes(channels));
    return space;
}

static float size_feature(const Evaluator *evaluator) {
    return (float)(evaluator->size - 9) / 10;
}

/* The unit in which the network takes komi and gives the lead. */
static float score_unit(const Evaluator *evaluator) {
    return (float)evaluator->points / 8;
}

static float *narrow_row(const Evaluator *evaluator, int point) {
    const Workspace *space = evaluator->workspace;
    return &space->narrow[(size_t)evaluator->seen[point] * CHANNEL_BLOCK];
}

static void write_planes(Evaluator *evaluator, const NetInput *input) {
    float komi = input->komi / score_unit(evaluator);
    for (int point = 0; point < evaluator->points; point++) {
        float *planes = memset(narrow_row(evaluator, point), 0, sizeof(float) * CHANNEL_BLOCK);
        for (int plane = 0; plane < MODEL_PLANES; plane++)
            planes[plane] = (float)(input->planes[point] >> plane & 1);
        planes[PLANE_KOMI] = komi;
        planes[PLANE_SIZE] = size_feature(evaluator);
    }
}

/* Tells every point about the whole board. */
static void add_pooled(Evaluator *evaluator, const Dense *pool) {
    Workspace *space = evaluator->workspace;
    int width = pool->outputs;
    pool_channels(space->trunk, evaluator->points, width, space->summary, space->summary + width);
    evaluator->net->kernel->dense(pool, space->summary, 1, space->whole);
    shift_channels(space->trunk, evaluator->points, width, space->whole);
}

static void run_tower(Evaluator *evaluator) {
    const Kernel *kernel = evaluator->net->kernel;
    const NefesWeights *weights = evaluator->net->weights;
    const Workspace *space = evaluator->workspace;
    const Job enter = {evaluator->size, space->narrow, NULL, space->trunk, space->scratch};
    const Job leave = {evaluator->size, space->trunk, NULL, space->branch, space->scratch};
    const Job rejoin = {evaluator->size, space->branch, space->trunk, space->trunk, space->scratch};
    kernel->convolve(&weights->stem, &enter);
    const Convolution *layer = weights->tower;
    for (int block = 0; block < weights->shape.blocks; block++) {
        if (block > 0 && block % BLOCKS_PER_POOL == 0)
            add_pooled(evaluator, &weights->pools[block / BLOCKS_PER_POOL - 1]);
        kernel->convolve(layer++, &leave);
        kernel->convolve(layer++, &rejoin);
    }
}

static void run_heads(Evaluator *evaluator) {
    const Kernel *kernel = evaluator->net->kernel;
    const NefesWeights *weights = evaluator->net->weights;
    Workspace *space = evaluator->workspace;
    int width = weights->shape.width;
    kernel->dense(&weights->head, space->trunk, evaluator->points, space->branch);
    kernel->dense(&weights->point, space->branch, evaluator->points, space->narrow);
    pool_channels(space->branch, evaluator->points, width, space->summary, space->summary + width);
    for (int c = 0; c < width; c++)
        space->summary[2 * width + c] = space->summary[c] * size_feature(evaluator);
    kernel->dense(&weights->hidden, space->summary, 1, space->hidden);
    kernel->dense(&weights->whole, space->hidden, 1, space->whole);
}

static void read_outputs(const Evaluator *evaluator, Evaluation *evaluation) {
    const float *whole = ((const Workspace *)evaluator->workspace)->whole;
    for (int point = 0; point < evaluator->points; point++) {
        const float *values = narrow_row(evaluator, point);
        evaluation->logits[point] = finite_or_zero(values[POINT_LOGIT]);
        evaluation->ownership[point] = 2 * sigmoid(values[POINT_OWNERSHIP]) - 1;
    }
    evaluation->pass_logit = finite_or_zero(whole[WHOLE_PASS_LOGIT]);
    evaluation->win = sigmoid(whole[WHOLE_WIN]);
    evaluation->lead = finite_or_zero(whole[WHOLE_LEAD] * score_unit(evaluator));
    evaluation->score = evaluation->lead;
    evaluation->doubts = (Doubts){-1, -1, -1, -1, -1};
}

static void run_input(Evaluator *evaluator, const NetInput *input, Evaluation *evaluation) {
    write_planes(evaluator, input);
    run_tower(evaluator);
    run_heads(evaluator);
    read_outputs(evaluator, evaluation);
}

void evaluator_run_input(Evaluator *evaluator, const NetInput *input, int symmetry,
                         Evaluation *evaluation) {
    assert(evaluator->net->family == &FAMILY_NEFES);
    evaluator_face(evaluator, input->size, symmetry);
    run_input(evaluator, input, evaluation);
}

static void run(Evaluator *evaluator, const Position *position, float komi,
                Evaluation *evaluation) {
    const NefesWeights *weights = evaluator->net->weights;
    NetInput input;
    net_input_encode(&input, position);
    if (weights->reads)
        net_input_add_reading(&input, position);
    input.komi = position->to_move == WHITE ? komi : -komi;
    run_input(evaluator, &input, evaluation);
}

const Family FAMILY_NEFES = {nefes_load, workspace_new, run};
