/* probe MODEL SIZE: prints, as lines of JSON, the engine's inputs and outputs along a random game,
 * for PyTorch to compare with its own. $NEFES_KERNEL chooses the kernel. */
#include <stdio.h>
#include <stdlib.h>

#include "base/json_writer.h"
#include "base/random.h"
#include "base/text.h"
#include "engine/model.h"
#include "net/nefes/input.h"

enum { DECIMALS = 6 };

static void write_numbers(JsonWriter *json, const char *key, const float *numbers, int count) {
    write_array_start(json, key);
    for (int i = 0; i < count; i++)
        write_number(json, NULL, numbers[i], DECIMALS);
    write_array_end(json);
}

static void print_evaluation(const NetInput *input, const Evaluation *output) {
    int points = input->size * input->size;
    Buffer text = {0};
    JsonWriter json = {.out = &text};
    write_object_start(&json, NULL);
    write_number(&json, "komi", input->komi, 1);
    write_array_start(&json, "planes");
    for (int point = 0; point < points; point++)
        write_int(&json, NULL, input->planes[point]);
    write_array_end(&json);
    write_numbers(&json, "logits", output->logits, points);
    write_number(&json, "pass_logit", output->pass_logit, DECIMALS);
    write_numbers(&json, "ownership", output->ownership, points);
    write_number(&json, "win", output->win, DECIMALS);
    write_number(&json, "lead", output->lead, DECIMALS);
    write_object_end(&json);
    puts(buffer_text(&text));
    buffer_free(&text);
}

static void probe(Evaluator *evaluator, const Rules *rules) {
    enum { POSITIONS = 12 };
    int points = rules->size * rules->size;
    Random random = {1};
    Game game;
    game_init(&game, rules);
    for (int i = 0; i < POSITIONS; i++) {
        NetInput input;
        Evaluation output;
        Position position;
        position_init(&position, &game, game_to_move(&game));
        net_input_encode(&input, &position);
        if (evaluator_traits(evaluator)->is_calibrated) /* a file of version 2 */
            net_input_add_reading(&input, &position);
        evaluator_run(evaluator, &position, 0, &output);
        print_evaluation(&input, &output);
        for (int tries = points / POSITIONS + 1; tries > 0; tries--)
            game_play(&game, random_below(&random, points + 1) + PASS);
    }
}

int main(int argc, char **argv) {
    Error error = {"usage: probe MODEL SIZE"};
    Rules rules = rules_default(MAX_SIZE, 0);
    bool understood = argc == 3 && text_to_int(argv[2], &rules.size) && rules_check(&rules, &error);
    Net *net = understood ? model_load(argv[1], &error) : NULL;
    Evaluator *evaluator = net ? evaluator_new(net) : NULL;
    if (!evaluator) {
        fprintf(stderr, "%s\n", net ? "out of memory" : error.text);
        net_free(net);
        return EXIT_FAILURE;
    }
    probe(evaluator, &rules);
    evaluator_free(evaluator);
    net_free(net);
    return EXIT_SUCCESS;
}
