/* The trained network, against what PyTorch made of twelve positions in fp32. */
#include <jansson.h>
#include <stdio.h>

#include "net/nefes/input.h"
#include "support/drawn.h"
#include "support/test.h"
#include "system/system.h"

enum { POSITIONS = 12 };

typedef struct {
    float logit, ownership, win, lead;
} Tolerance;

static float number(const json_t *position, const char *key) {
    return json_number_value(json_object_get(position, key));
}

static float element(const json_t *position, const char *key, int index) {
    return json_number_value(json_array_get(json_object_get(position, key), index));
}

static int read_positions(void **state) {
    json_t *positions = json_array();
    FILE *file = fopen("reference.jsonl", "r");
    assert_non_null(file);
    for (json_t *line; (line = json_loadf(file, JSON_DISABLE_EOF_CHECK, NULL));)
        json_array_append_new(positions, line);
    fclose(file);
    *state = positions;
    assert_int_equal(json_array_size(positions), POSITIONS);
    return 0;
}

static int free_positions(void **state) {
    json_decref(*state);
    return 0;
}

static void replay(const json_t *position, NetInput *input) {
    Game game;
    Rules rules = rules_default(number(position, "size"), 0);
    assert_true(komi_to_halves(number(position, "komi"), &rules.komi_halves));
    game_init(&game, &rules);
    const json_t *moves = json_object_get(position, "moves");
    for (size_t i = 0; i < json_array_size(moves); i++)
        play_moves(&game, json_string_value(json_array_get(moves, i)));
    Position reached;
    position_init(&reached, &game, game_to_move(&game));
    net_input_encode(input, &reached);
}

static void planes_are_those_of_training(void **state) {
    for (int i = 0; i < POSITIONS; i++) {
        const json_t *position = json_array_get(*state, i);
        NetInput input;
        replay(position, &input);
        for (int point = 0; point < input.size * input.size; point++)
            assert_int_equal(input.planes[point], element(position, "planes", point));
    }
}

static void check_position(Evaluator *evaluator, const json_t *position, Tolerance within) {
    NetInput input;
    Evaluation output;
    replay(position, &input);
    evaluator_run_input(evaluator, &input, 0, &output);
    int points = input.size * input.size;
    for (int point = 0; point < points; point++) {
        assert_float_equal(output.logits[point], element(position, "logits", point), within.logit);
        assert_float_equal(output.ownership[point], element(position, "ownership", point),
                           within.ownership);
    }
    assert_float_equal(output.pass_logit, element(position, "logits", points), within.logit);
    assert_float_equal(output.win, number(position, "win"), within.win);
    assert_float_equal(output.lead, number(position, "lead"), within.lead);
}

static void check_kernel(const json_t *positions, const char *kernel, Tolerance within) {
    Buffer file = {0};
    assert_true(file_read(MODEL_PATH, 1 << 30, &file, NULL));
    Net *net = net_load_for_kernel(file.bytes, file.length, kernel, NULL);
    buffer_free(&file);
    assert_non_null(net);
    Evaluator *evaluator = evaluator_new(net);
    for (int i = 0; i < POSITIONS; i++)
        check_position(evaluator, json_array_get(positions, i), within);
    evaluator_free(evaluator);
    net_free(net);
}

static void scalar_kernel_agrees_to_a_thousandth(void **state) {
    check_kernel(*state, "scalar", (Tolerance){0.001f, 0.001f, 0.001f, 0.001f});
}

static void fastest_kernel_is_close(void **state) {
    check_kernel(*state, NULL,
                 (Tolerance){.logit = 0.15f, .ownership = 0.02f, .win = 0.01f, .lead = 0.3f});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(planes_are_those_of_training),
        cmocka_unit_test(scalar_kernel_agrees_to_a_thousandth),
        cmocka_unit_test(fastest_kernel_is_close),
    };
    return cmocka_run_group_tests(tests, read_positions, free_positions);
}
