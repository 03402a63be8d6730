/* The forward pass of KataGo's networks. */
#include <math.h>
#include <string.h>

#include "net/katago/input.h"

enum { OUTCOME_WIN, OUTCOME_LOSS, OUTCOME_NO_RESULT };
enum { SCORE_MEAN, SCORE_SPREAD, SCORE_LEAD, SCORE_TIME, SCORE_WIN_ERROR, SCORE_ERROR };

typedef struct {
    /* Each is [point][padded channel]. A block works on one level, and branches into the next. */
    float *levels[MAX_NESTING + 1], *active, *side;
    float *bare_board; /* what the stem makes of the board's outline, */
    int bare_size;     /* on this size */
    float *summary, *row, *result;
    void *scratch;
    LadderMemory ladders;
} Workspace;

/* The evaluator's parts, for one position. */
typedef struct {
    const Kernel *kernel;
    const KatagoWeights *weights;
    Workspace *space;
    int size, points;
} Pass;

static void *workspace_new(const Net *net, Arena *arena) {
    int channels = padded(((const KatagoWeights *)net->weights)->widest);
    Workspace *space = arena_take(arena, sizeof *space);
    if (!space)
        return NULL;
    for (int level = 0; level <= MAX_NESTING; level++)
        space->levels[level] = arena_floats(arena, MAX_POINTS, channels);
    space->active = arena_floats(arena, MAX_POINTS, channels);
    space->side = arena_floats(arena, MAX_POINTS, channels);
    space->bare_board = arena_floats(arena, MAX_POINTS, channels);
    space->summary = arena_floats(arena, 3, channels);
    space->row = arena_floats(arena, 1, channels);
    space->result = arena_floats(arena, 1, channels);
    space->scratch = arena_take(arena, net->kernel->scratch_bytes(channels));
    return space;
}

static void add_pattern(const Pass *pass, int plane, Point point, float *sums) {
    const Stem *stem = &pass->weights->stem;
    int stride = padded(stem->outputs), size = pass->size;
    int top = point / size - stem->side / 2, left = point % size - stem->side / 2;
    int first = left < 0 ? -left : 0, end = left + stem->side > size ? size - left : stem->side;
    for (int y = top < 0 ? -top : 0; y < stem->side && top + y < size; y++) {
        size_t to = point_at(size, top + y, left + first),
               from = (plane * stem->side + y) * stem->side + first;
        pass->kernel->add(sums + to * stride, stem->patterns + from * stride,
                          (end - first) * stride);
    }
}

static void run_stem(const Pass *pass, const KatagoInput *input, const Point *seen) {
    Workspace *space = pass->space;
    int channels = pass->weights->stem.outputs;
    size_t bytes = sizeof(float) * pass->points * padded(channels);
    if (space->bare_size != pass->size) {
        memset(space->bare_board, 0, bytes);
        for (int point = 0; point < pass->points; point++)
            add_pattern(pass, KATAGO_PLANE_ON_BOARD, (Point)point, space->bare_board);
        space->bare_size = pass->size;
    }
    float *trunk = memcpy(space->levels[0], space->bare_board, bytes);
    pass->kernel->dense(&pass->weights->globals, input->globals, 1, space->row);
    shift_channels(trunk, pass->points, channels, space->row);
    for (int point = 0; point < pass->points; point++)
        for (int plane = 0; input->planes[point] >> plane != 0; plane++)
            if (input->planes[point] >> plane & 1)
                add_pattern(pass, plane, seen[point], trunk);
}

/* Of the workspace's `active`. */
static void convolve(const Pass *pass, const Convolution *layer, const float *skip, float *output) {
    pass->kernel->convolve(
        layer, &(Job){pass->size, pass->space->active, skip, output, pass->space->scratch});
}

static float size_feature(const Pass *pass) {
    return (float)(pass->size - 14) / 10;
}

/* Leaves a branch in `side`, and in `summary` its means, those again by the size, and its maxima.
 */
static void summarise(const Pass *pass, const Convolution *layer, const Activation *activation) {
    Workspace *space = pass->space;
    size_t channels = activation->channels;
    convolve(pass, layer, NULL, space->side);
    pass->kernel->activate(activation, space->side, pass->points, space->side);
    pool_channels(space->side, pass->points, (int)channels, space->summary,
                  space->summary + 2 * channels);
    for (size_t c = 0; c < channels; c++)
        space->summary[channels + c] = space->summary[c] * size_feature(pass);
}

static void add_pooled(const Pass *pass, const Pooling *pooling, float *branch) {
    summarise(pass, &pooling->convolution, &pooling->activation);
    pass->kernel->dense(&pooling->to_shift, pass->space->summary, 1, pass->space->row);
    shift_channels(branch, pass->points, pooling->to_shift.outputs, pass->space->row);
}

static void run_stack(const Pass *pass, const Stack *stack, int level) {
    Workspace *space = pass->space;
    for (int i = 0; i < stack->count; i++) {
        const Block *block = &stack->blocks[i];
        float *trunk = space->levels[level], *branch = space->levels[level + 1];
        pass->kernel->activate(&block->enter, trunk, pass->points, space->active);
        convolve(pass, &block->first, NULL, branch);
        if (block->pools)
            add_pooled(pass, &block->pooling, branch);
        run_stack(pass, &block->inner, level + 1);
        pass->kernel->activate(&block->middle, branch, pass->points, space->active);
        convolve(pass, &block->last, trunk, trunk);
    }
}

static float blended_logit(const float *policies, float optimism) {
    return finite_or_zero(policies[0] + (policies[1] - policies[0]) * optimism);
}

static void run_policy_head(const Pass *pass, const Evaluator *evaluator, Evaluation *evaluation) {
    const PolicyHead *head = &pass->weights->policy;
    Workspace *space = pass->space;
    float optimism = head->moves.outputs > 1 ? evaluator->optimism : 0;
    float *branch = space->levels[1], *moves = space->levels[2];
    convolve(pass, &head->first, NULL, branch);
    add_pooled(pass, &head->pooling, branch);
    pass->kernel->activate(&head->activation, branch, pass->points, branch);
    pass->kernel->dense(&head->moves, branch, pass->points, moves);
    for (int point = 0; point < pass->points; point++)
        evaluation->logits[point] =
            blended_logit(moves + (size_t)evaluator->seen[point] * CHANNEL_BLOCK, optimism);

    const float *summary = space->summary;
    if (head->pass_hidden.outputs > 0) {
        pass->kernel->dense(&head->pass_hidden, summary, 1, space->row);
        pass->kernel->activate(&head->pass_activation, space->row, 1, space->row);
        summary = space->row;
    }
    pass->kernel->dense(&head->pass, summary, 1, space->result);
    evaluation->pass_logit = blended_logit(space->result, optimism);
}

static float softplus(float x) {
    return x > 40 ? x : log1pf(expf(x));
}

static void read_outcome(const float *logits, bool may_cycle, Evaluation *evaluation) {
    float win = finite_or_zero(logits[OUTCOME_WIN]), loss = finite_or_zero(logits[OUTCOME_LOSS]);
    float neither = may_cycle ? finite_or_zero(logits[OUTCOME_NO_RESULT]) : -INFINITY;
    float top = fmaxf(fmaxf(win, loss), neither);
    win = expf(win - top), loss = expf(loss - top), neither = expf(neither - top);
    evaluation->win = (win + neither / 2) / (win + loss + neither);
    evaluation->doubts = (Doubts){neither / (win + loss + neither), -1, -1, -1, -1};
}

/* From version 10 the network gives an error's square, before a softplus that version 14 changed.
 */
static float read_error(float output, float unit, int version) {
    if (version == 9)
        return finite_or_zero(softplus(output) * unit);
    float square = version >= 14 ? powf(softplus(output / 2), 2) : softplus(output);
    return finite_or_zero(sqrtf(square * unit));
}

static void read_score(const KatagoWeights *weights, const float *outputs, Evaluation *evaluation) {
    const Units *units = &weights->units;
    Doubts *doubts = &evaluation->doubts;
    float counted = 1 - doubts->no_result;
    evaluation->lead = finite_or_zero(outputs[SCORE_LEAD] * units->lead * counted);
    evaluation->score = finite_or_zero(outputs[SCORE_MEAN] * units->score * counted);
    doubts->score_spread = finite_or_zero(softplus(outputs[SCORE_SPREAD]) * units->spread);
    if (weights->version < 9)
        return;
    doubts->moves_undecided = finite_or_zero(softplus(outputs[SCORE_TIME]) * units->time);
    doubts->win_error = read_error(outputs[SCORE_WIN_ERROR], units->win_error, weights->version);
    doubts->score_error = read_error(outputs[SCORE_ERROR], units->score_error, weights->version);
}

static void run_value_head(const Pass *pass, const Point *seen, bool may_cycle,
                           Evaluation *evaluation) {
    const ValueHead *head = &pass->weights->value;
    Workspace *space = pass->space;
    summarise(pass, &head->first, &head->activation);
    int channels = head->activation.channels;
    for (int c = 0; c < channels; c++) /* in place of the maxima */
        space->summary[2 * channels + c] =
            space->summary[c] * (size_feature(pass) * size_feature(pass) - 0.1f);
    pass->kernel->dense(&head->hidden, space->summary, 1, space->row);
    pass->kernel->activate(&head->hidden_activation, space->row, 1, space->row);
    pass->kernel->dense(&head->outcome, space->row, 1, space->result);
    read_outcome(space->result, may_cycle, evaluation);
    pass->kernel->dense(&head->score, space->row, 1, space->result);
    read_score(pass->weights, space->result, evaluation);

    float *owners = space->levels[1];
    pass->kernel->dense(&head->ownership, space->side, pass->points, owners);
    for (int point = 0; point < pass->points; point++)
        evaluation->ownership[point] =
            2 * sigmoid(2 * owners[(size_t)seen[point] * CHANNEL_BLOCK]) - 1;
}

static void run(Evaluator *evaluator, const Position *position, float komi,
                Evaluation *evaluation) {
    const Net *net = evaluator->net;
    const Pass pass = {net->kernel, net->weights, evaluator->workspace, evaluator->size,
                       evaluator->points};
    KatagoInput input;
    katago_encode(&input, position, komi, &pass.space->ladders);
    run_stem(&pass, &input, evaluator->seen);
    run_stack(&pass, &pass.weights->trunk, 0);
    net->kernel->activate(&pass.weights->tip, pass.space->levels[0], pass.points,
                          pass.space->active);
    run_policy_head(&pass, evaluator, evaluation);
    run_value_head(&pass, evaluator->seen, position->rules.ko == KO_SIMPLE || position->stones_cost,
                   evaluation);
}

const Family FAMILY_KATAGO = {katago_load, workspace_new, run};
