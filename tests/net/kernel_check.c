/* Checks every kernel that this processor has against the scalar one, and prints their names and a
 * digest of the vector kernels' bits. It needs no library, so that it can be built for any target.
 */
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "net/tiny_katago.h"
#include "net/tiny_net.h"

static const float TOLERANCE = 0.01f; /* of the largest logit, or of 1 */

/* Every size on one block of channels; then pooling, several blocks of channels and odd widths. */
static const struct {
    Shape shape;
    int least_size, most_size;
} CASES[] = {
    {{1, 8, 8}, MIN_SIZE, MAX_SIZE},
    {{1, 1, 1}, 3, 3},
    {{7, 13, 50}, 4, 4},
    {{4, 64, 16}, 9, 9},
    {{1, 70, 7}, 5, 5},
};

static float largest_gap(const Evaluation *a, const Evaluation *b, int points) {
    float largest_logit = 1;
    float gap = fmaxf(fabsf(a->pass_logit - b->pass_logit), fabsf(a->win - b->win));
    gap = fmaxf(gap, fabsf(a->lead - b->lead) * 8 / points);
    for (int point = 0; point < points; point++) {
        largest_logit = fmaxf(largest_logit, fabsf(a->logits[point]));
        gap = fmaxf(gap, fabsf(a->logits[point] - b->logits[point]));
        gap = fmaxf(gap, fabsf(a->ownership[point] - b->ownership[point]));
    }
    return gap / largest_logit;
}

static Evaluation evaluate(const Buffer *file, const char *kernel, const NetInput *input) {
    Evaluation output = {0};
    Net *net = net_load_for_kernel(file->bytes, file->length, kernel, NULL);
    Evaluator *evaluator = evaluator_new(net);
    if (evaluator_traits(evaluator)->knows_territory) { /* KataGo's, which take only positions */
        uint8_t stones[MAX_POINTS];
        for (int point = 0; point < input->size * input->size; point++)
            stones[point] = input->planes[point] % 7 % COLOURS;
        Board board;
        board_arrange(&board, input->size, stones);
        Rules rules = rules_default(input->size, 0);
        Position position;
        position_from_board(&position, &board, &rules, BLACK);
        evaluator_run(evaluator, &position, input->size % SYMMETRIES, &output);
    } else {
        evaluator_run_input(evaluator, input, input->size % SYMMETRIES, &output);
    }
    evaluator_free(evaluator);
    net_free(net);
    return output;
}

static bool check_position(const Buffer *file, int size, uint64_t *digest) {
    NetInput input;
    random_net_input(&input, size, size);
    Evaluation reference = evaluate(file, "scalar", &input);
    uint64_t first = 0;
    for (int i = 0; strcmp(net_kernel_at(i), "scalar") != 0; i++) {
        Evaluation output = evaluate(file, net_kernel_at(i), &input);
        float gap = largest_gap(&reference, &output, size * size);
        uint64_t bits = evaluation_digest(&output, size);
        first = i == 0 ? bits : first;
        if (gap > TOLERANCE || bits != first) {
            fprintf(stderr, "%s, size %d: %g from scalar, and %s bits as %s\n", net_kernel_at(i),
                    size, gap, bits == first ? "the same" : "not the same", net_kernel_at(0));
            return false;
        }
    }
    *digest = scramble(*digest ^ first);
    return true;
}

int main(void) {
    uint64_t digest = 0;
    bool passed = true;
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        Buffer file = tiny_net_file(CASES[i].shape, i);
        for (int size = CASES[i].least_size; size <= CASES[i].most_size; size++)
            passed &= check_position(&file, size, &digest);
        buffer_free(&file);
    }
    for (int version = 8; version <= 16; version += 8) {
        Buffer file = tiny_katago_file(version);
        passed &= check_position(&file, version == 8 ? 9 : 13, &digest);
        buffer_free(&file);
    }
    printf("kernels:");
    for (int i = 0; net_kernel_at(i); i++)
        printf(" %s", net_kernel_at(i));
    printf("\ndigest: %016" PRIx64 "\n", digest);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
