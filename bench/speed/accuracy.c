/* kernel_accuracy GAME.sgf...: how closely the kernel in use follows the fp32 reference, on every
 * position of the games' main lines. Exits with 1 if it falls short of the bar for admission. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "engine/model.h"
#include "files/record_file.h"
#include "sgf/replay.h"

static const double LEAST_AGREEMENT = 0.98, MOST_LEAD_ERROR = 0.3;

typedef struct {
    double sum, most;
    int count;
} Gap;

typedef struct {
    int positions, same_move;
    Gap regret; /* how far below its own top move the reference puts the kernel's, in logits */
    Gap lead, win, ownership;
} Accuracy;

typedef struct {
    Evaluator *reference, *kernel;
    Accuracy by_size[MAX_SIZE + 1];
} Comparison;

static void gap_add(Gap *gap, double a, double b) {
    gap->sum += fabs(a - b);
    gap->most = fmax(gap->most, fabs(a - b));
    gap->count++;
}

static float logit_of(const Evaluation *output, Point move) {
    return move == PASS ? output->pass_logit : output->logits[move];
}

static Point top_move(const SgfPosition *position, const Evaluation *output) {
    Point top = PASS;
    for (int point = 0; point < board_points(&position->game.board); point++)
        if (output->logits[point] > logit_of(output, top) &&
            game_check(&position->game, position->to_move, point).legality == MOVE_LEGAL)
            top = point;
    return top;
}

static void compare_position(Comparison *comparison, const SgfPosition *position) {
    Position asked;
    Evaluation expected, found;
    position_init(&asked, &position->game, position->to_move);
    Accuracy *accuracy = &comparison->by_size[asked.board.size];
    int symmetry = accuracy->positions++ % SYMMETRIES;
    evaluator_run(comparison->reference, &asked, symmetry, &expected);
    evaluator_run(comparison->kernel, &asked, symmetry, &found);
    Point best = top_move(position, &expected), chosen = top_move(position, &found);
    accuracy->same_move += best == chosen;
    gap_add(&accuracy->regret, logit_of(&expected, best), logit_of(&expected, chosen));
    gap_add(&accuracy->lead, expected.lead, found.lead);
    gap_add(&accuracy->win, expected.win, found.win);
    for (int point = 0; point < asked.board.size * asked.board.size; point++)
        gap_add(&accuracy->ownership, expected.ownership[point], found.ownership[point]);
}

static bool compare_file(Comparison *comparison, const char *path, Error *error) {
    SgfRecord record = {0};
    SgfProblems problems;
    SgfPosition position;
    bool ok = record_file_read(path, &record, &problems, error) &&
              (sgf_replay(record.first_game, &position, NULL) || error_set(error, "out of memory"));
    for (const SgfNode *node = ok ? record.first_game : NULL; node; node = node->child) {
        if (node->parent)
            sgf_step(node, &position, NULL);
        compare_position(comparison, &position);
    }
    sgf_free(&record);
    return ok;
}

static void print_gap(Gap gap) {
    printf("  %8.4f %7.3f", gap.sum / gap.count, gap.most);
}

static bool report(const Comparison *comparison) {
    bool admitted = true;
    puts("Size  Positions  Same move            Regret              Lead               Win"
         "         Ownership  (mean, most)");
    for (int size = MIN_SIZE; size <= MAX_SIZE; size++) {
        const Accuracy *accuracy = &comparison->by_size[size];
        if (accuracy->positions == 0)
            continue;
        double agreement = (double)accuracy->same_move / accuracy->positions;
        printf("%4d  %9d  %8.2f%%", size, accuracy->positions, 100 * agreement);
        print_gap(accuracy->regret);
        print_gap(accuracy->lead);
        print_gap(accuracy->win);
        print_gap(accuracy->ownership);
        putchar('\n');
        admitted &= agreement >= LEAST_AGREEMENT &&
                    accuracy->lead.sum / accuracy->lead.count <= MOST_LEAD_ERROR;
    }
    return admitted;
}

static bool compare(const Net *reference, const Net *net, char **paths, Error *error) {
    Comparison comparison = {evaluator_new(reference), evaluator_new(net)};
    bool ok = (comparison.reference && comparison.kernel) || error_set(error, "out of memory");
    for (; ok && *paths; paths++)
        ok = compare_file(&comparison, *paths, error);
    evaluator_free(comparison.reference);
    evaluator_free(comparison.kernel);
    return ok &&
           (report(&comparison) || error_set(error, "%s is not accurate enough", net_kernel(net)));
}

int main(int argc, char **argv) {
    if (argc < 2) {
        fputs("Usage: kernel_accuracy GAME.sgf...\n", stderr);
        return 2;
    }
    Error error;
    size_t length;
    const void *bytes = model_bytes(9, &length);
    Net *reference = net_load_for_kernel(bytes, length, "scalar", &error);
    Net *net = model_load_built_in(9, &error);
    bool ok = reference && net && compare(reference, net, argv + 1, &error);
    if (!ok)
        fprintf(stderr, "kernel_accuracy: %s\n", error.text);
    net_free(reference);
    net_free(net);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
