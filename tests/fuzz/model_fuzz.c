/* For libFuzzer: a model file is refused with a reason, or gives numbers that a search can use. */
#include <math.h>
#include <string.h>

#include "fuzz/fuzz.h"
#include "net/tiny_net.h"

enum { SIZE = 3, MOST_FILE_BYTES = 8192 };

static void evaluate(const Net *net) {
    static NetInput input;
    static Evaluation output;
    Evaluator *evaluator = evaluator_new(net);
    random_net_input(&input, SIZE, 1);
    evaluator_run_input(evaluator, &input, 0, &output);
    require(output.win >= 0 && output.win <= 1);
    require(isfinite(output.lead) && isfinite(output.pass_logit));
    for (int point = 0; point < SIZE * SIZE; point++)
        require(isfinite(output.logits[point]) && fabsf(output.ownership[point]) <= 1);
    evaluator_free(evaluator);
}

static void load(const uint8_t *bytes, size_t length) {
    Error error = {""};
    Net *net = net_load(bytes, length, &error);
    require(net || error.text[0]);
    if (net)
        evaluate(net);
    net_free(net);
}

/* Chance would never find the length that a new shape asks for, so the weights are repeated. */
static void load_fitted(const uint8_t *bytes, size_t length) {
    enum { BLOCKS_AT = 12, WIDTH_AT = 16, HIDDEN_AT = 24 };
    size_t wanted = shape_file_bytes((Shape){bytes[BLOCKS_AT], bytes[WIDTH_AT], bytes[HIDDEN_AT]});
    if (wanted <= length || wanted > MOST_FILE_BYTES)
        return;
    uint8_t *file = malloc(wanted);
    memcpy(file, bytes, length);
    for (size_t at = length; at < wanted; at++)
        file[at] = file[at - (length - MODEL_HEADER_BYTES)];
    load(file, wanted);
    free(file);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    load(bytes, length);
    if (length > MODEL_HEADER_BYTES)
        load_fitted(bytes, length);
    return 0;
}
