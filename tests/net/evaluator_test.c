/* Properties of the forward pass that hold for any weights. */
#include <string.h>

#include "net/tiny_net.h"
#include "support/test.h"

static Evaluation evaluate_afresh(const Net *net, const NetInput *input, int symmetry) {
    Evaluation output = {0};
    Evaluator *evaluator = evaluator_new(net);
    evaluator_run_input(evaluator, input, symmetry, &output);
    evaluator_free(evaluator);
    return output;
}

static void a_symmetry_turns_the_board_and_turns_the_output_back(void **state) {
    (void)state;
    enum { SIZE = 7 };
    Net *net = tiny_net(1);
    NetInput input;
    random_net_input(&input, SIZE, 2);
    for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
        NetInput turned = input;
        for (int point = 0; point < SIZE * SIZE; point++)
            turned.planes[point_transform(SIZE, point, symmetry)] = input.planes[point];
        Evaluation expected = evaluate_afresh(net, &turned, 0);
        Evaluation output = evaluate_afresh(net, &input, symmetry);
        for (int point = 0; point < SIZE * SIZE; point++) {
            Point image = point_transform(SIZE, point, symmetry);
            assert_true(output.logits[point] == expected.logits[image]);
            assert_true(output.ownership[point] == expected.ownership[image]);
        }
        assert_true(output.lead == expected.lead);
    }
    net_free(net);
}

static void an_evaluator_remembers_nothing_of_other_sizes(void **state) {
    (void)state;
    enum { SIZES = MAX_SIZE - MIN_SIZE + 1 };
    Net *net = tiny_net(3);
    Evaluator *used = evaluator_new(net);
    for (int i = 0; i < 2 * SIZES; i++) {
        NetInput input;
        Evaluation output = {0};
        random_net_input(&input, MAX_SIZE - i * 7 % SIZES, i);
        evaluator_run_input(used, &input, 0, &output);
        Evaluation expected = evaluate_afresh(net, &input, 0);
        assert_memory_equal(&output, &expected, sizeof output);
    }
    evaluator_free(used);
    net_free(net);
}

/* Each array is [layers][outputs][runs][inputs]. */
typedef struct {
    int layers, outputs, runs, inputs;
} Extent;

static Extent extent_of(Shape shape, ModelArray array) {
    int width = shape.width;
    const Extent extents[MODEL_ARRAYS] = {
        [ARRAY_STEM] = {1, width, FILTER_TAPS, MODEL_PLANES},
        [ARRAY_STEM_BIAS] = {1, width, 1, 1},
        [ARRAY_TOWER] = {2 * shape.blocks, width, FILTER_TAPS, width},
        [ARRAY_TOWER_BIAS] = {2 * shape.blocks, width, 1, 1},
        [ARRAY_POOL] = {shape_pools(shape), width, 2, width},
        [ARRAY_HEAD] = {1, width, 1, width},
        [ARRAY_HEAD_BIAS] = {1, width, 1, 1},
        [ARRAY_POINT] = {1, MODEL_POINT_OUTPUTS, 1, width},
        [ARRAY_POINT_BIAS] = {1, MODEL_POINT_OUTPUTS, 1, 1},
        [ARRAY_HIDDEN] = {1, shape.hidden, 3, width},
        [ARRAY_HIDDEN_BIAS] = {1, shape.hidden, 1, 1},
        [ARRAY_WHOLE] = {1, MODEL_WHOLE_OUTPUTS, 1, shape.hidden},
        [ARRAY_WHOLE_BIAS] = {1, MODEL_WHOLE_OUTPUTS, 1, 1},
    };
    return extents[array];
}

/* The same network in a larger shape, whose added channels have zero weights. */
static Buffer widened(const Buffer *file, Shape from, Shape to) {
    Buffer wide = tiny_net_file(to, 0);
    const char *source = file->bytes + MODEL_HEADER_BYTES;
    char *target = memset(wide.bytes + MODEL_HEADER_BYTES, 0, wide.length - MODEL_HEADER_BYTES);
    for (ModelArray array = 0; array < MODEL_ARRAYS; array++) {
        Extent small = extent_of(from, array), large = extent_of(to, array);
        for (int layer = 0; layer < small.layers; layer++) {
            for (int run = 0; run < small.outputs * small.runs; run++, source += 2 * small.inputs)
                memcpy(target + 2 * run * large.inputs, source, 2 * small.inputs);
            target += 2 * large.outputs * large.runs * large.inputs;
        }
    }
    return wide;
}

/* Kernels are compared with the scalar one, but all of them rely on the same padding. */
static void padding_channels_changes_nothing(void **state) {
    (void)state;
    Shape odd = {.blocks = 4, .width = 37, .hidden = 5}, whole = {4, 64, 32};
    Buffer narrow = tiny_net_file(odd, 4);
    Buffer files[2] = {narrow, widened(&narrow, odd, whole)};
    NetInput input;
    Evaluation outputs[2];
    random_net_input(&input, 5, 5);
    for (int i = 0; i < 2; i++) {
        Net *net = net_load_for_kernel(files[i].bytes, files[i].length, "scalar", NULL);
        outputs[i] = evaluate_afresh(net, &input, 0);
        net_free(net);
        buffer_free(&files[i]);
    }
    assert_true(outputs[0].logits[0] != outputs[0].logits[1]);
    assert_memory_equal(&outputs[0], &outputs[1], sizeof *outputs);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_symmetry_turns_the_board_and_turns_the_output_back),
        cmocka_unit_test(an_evaluator_remembers_nothing_of_other_sizes),
        cmocka_unit_test(padding_channels_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
