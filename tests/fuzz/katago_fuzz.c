/* For libFuzzer: a KataGo model file is refused with a reason, or gives numbers that a search can
 * use. The input is a list of changes to a sound file, as chance would never write one. */
#include <math.h>

#include "fuzz/fuzz.h"
#include "net/net.h"
#include "net/tiny_katago.h"

enum { SIZE = 3, CHANGE_BYTES = 3 };

static void evaluate(const Net *net) {
    static Evaluation output;
    static Position position;
    Board board;
    board_init(&board, SIZE);
    Rules rules = rules_default(SIZE, 0);
    position_from_board(&position, &board, &rules, BLACK);
    position_play(&position, 1);
    Evaluator *evaluator = evaluator_new(net);
    evaluator_run(evaluator, &position, 0, &output);
    require(output.win >= 0 && output.win <= 1);
    require(isfinite(output.lead) && isfinite(output.pass_logit));
    for (int point = 0; point < SIZE * SIZE; point++)
        require(isfinite(output.logits[point]) && fabsf(output.ownership[point]) <= 1);
    evaluator_free(evaluator);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    Buffer file = tiny_katago_file(length > 0 ? 8 + bytes[0] % 9 : 8);
    for (size_t at = 1; at + CHANGE_BYTES <= length; at += CHANGE_BYTES)
        file.bytes[(bytes[at] << 8 | bytes[at + 1]) % file.length] = (char)bytes[at + 2];
    Error error = {""};
    Net *net = net_load(file.bytes, file.length, &error);
    require(net || error.text[0]);
    if (net)
        evaluate(net);
    net_free(net);
    buffer_free(&file);
    return 0;
}
