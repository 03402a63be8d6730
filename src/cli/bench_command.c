/* nefes bench: how fast the network and the search run on this machine, on fixed positions. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "base/json_writer.h"
#include "base/random.h"
#include "cli/command.h"
#include "engine/engine.h"
#include "system/system.h"

enum { JSON_VERSION = 1, SIGNATURE_VISITS = 100, MOST_VISITS = 1000000, MOST_POSITIONS = 3 };

/* None is symmetric, which would flatter the search. */
typedef struct {
    int size;
    const char *positions[MOST_POSITIONS + 1]; /* moves from Black's first; ended by NULL */
} Workload;

enum { WORKLOADS = 3 };
static const char *const SIZE_NAMES[WORKLOADS + 1] = {"9", "13", "19"};
static const Workload WORKLOAD[WORKLOADS] = {
    {9,
     {"E5 E7 D7 D8 D6 E3 F3", "D5 F6 E6 F4 E4 G5 B8 E5 F5",
      "E5 E7 D7 D8 D6 E3 F3 F2 F4 G2 C8 G7 C3 C2 B2 D2 H6 H7 E8 F8 D9 G5 H5 G4"}},
    {13, {"J10 K4 H4 D10 D4 K6 K3 L3 J3 L10 L11 M11 K11 K9 J9 K8 L2 L4 F11 E11"}},
    {19, {"Q16 D4 Q3 D16 R5 C14 F3 C6 K4 O17 R14 K16 C3 C4 D3 R9"}},
};

typedef struct {
    int count;
    double seconds, cpu_seconds;
} Tally;

typedef struct {
    const Workload *workload;
    Tally evaluations, visits;
} Result;

typedef struct {
    const char *kernel;
    int threads;
    char signature[17];
    int count;
    Result results[WORKLOADS];
} Report;

static void set_up(Game *game, int size, const char *moves) {
    Rules rules = rules_default(size, 0);
    game_init(game, &rules);
    char name[4];
    for (int used; sscanf(moves, "%3s%n", name, &used) == 1; moves += used)
        game_play(game, point_parse(size, name));
}

static void start_afresh(Search *search, const Game *game) {
    search_clear(search);
    search_start(search, game, game_to_move(game));
}

/* Changes with the weights, the arithmetic or the search, and with no option of this command. */
static uint64_t signature(Engine *engine) {
    uint64_t digest = 0;
    for (int i = 0; i < WORKLOADS; i++) {
        Game game;
        Position position;
        Evaluation evaluation;
        set_up(&game, WORKLOAD[i].size, WORKLOAD[i].positions[0]);
        position_init(&position, &game, game_to_move(&game));
        evaluator_run(engine_evaluator(engine, game.board.size), &position, 0, &evaluation);
        digest = scramble(digest ^ evaluation_digest(&evaluation, game.board.size));
        if (i == 0)
            start_afresh(engine_search(engine), &game);
    }
    Candidate best[4];
    search_run(engine_search(engine), engine_evaluator(engine, WORKLOAD[0].size), SIGNATURE_VISITS,
               NULL);
    int count = search_candidates(engine_search(engine), best, sizeof best / sizeof *best);
    for (int i = 0; i < count; i++)
        digest = scramble(digest ^ (uint64_t)(best[i].point * SIGNATURE_VISITS + best[i].visits));
    return digest;
}

/* Call with -1 before the work and +1 after it. */
static void punch_clock(Tally *tally, int sign) {
    tally->seconds += sign * seconds_now();
    tally->cpu_seconds += sign * (double)clock() / CLOCKS_PER_SEC;
}

static void time_evaluations(Evaluator *evaluator, const Game *game, int count, Tally *tally) {
    Position position;
    Evaluation evaluation;
    position_init(&position, game, game_to_move(game));
    punch_clock(tally, -1);
    for (int i = 0; i < count; i++)
        evaluator_run(evaluator, &position, i % SYMMETRIES, &evaluation);
    punch_clock(tally, +1);
    tally->count += count;
}

static void time_visits(Engine *engine, const Game *game, int count, Tally *tally) {
    start_afresh(engine_search(engine), game);
    punch_clock(tally, -1);
    engine_run(engine, count, 0);
    punch_clock(tally, +1);
    tally->count += search_visits(engine_search(engine));
}

static Result measure(Engine *engine, const Workload *workload, int visits) {
    Result result = {workload};
    for (const char *const *moves = workload->positions; *moves; moves++) {
        Game game;
        set_up(&game, workload->size, *moves);
        time_evaluations(engine_evaluator(engine, game.board.size), &game, visits / 4 + 1,
                         &result.evaluations);
        time_visits(engine, &game, visits, &result.visits);
    }
    return result;
}

static double rate(Tally tally) {
    return tally.count / tally.seconds;
}

static int print_table(const Report *report) {
    printf("Kernel     %s (this processor has", report->kernel);
    for (int i = 0; net_kernel_at(i); i++)
        printf("%s %s", i > 0 ? "," : "", net_kernel_at(i));
    printf(")\nThreads    %d\nSignature  %s\n\n", report->threads, report->signature);
    puts("Board  Evaluations/s  Visits/s");
    for (const Result *result = report->results; result < report->results + report->count; result++)
        printf("%2dx%-2d  %13.0f  %8.0f\n", result->workload->size, result->workload->size,
               rate(result->evaluations), rate(result->visits));
    return EXIT_SUCCESS;
}

static void write_tally(JsonWriter *json, const char *key, Tally tally) {
    write_object_start(json, key);
    write_number(json, "per_second", rate(tally), 1);
    write_int(json, "count", tally.count);
    write_number(json, "seconds", tally.seconds, 6);
    write_number(json, "cpu_seconds", tally.cpu_seconds, 6);
    write_object_end(json);
}

static void write_result(JsonWriter *json, const Result *result) {
    int size = result->workload->size;
    write_object_start(json, NULL);
    write_int(json, "size", size);
    write_number(json, "komi", rules_default(size, 0).komi_halves / 2.0, 1);
    write_array_start(json, "positions");
    for (const char *const *moves = result->workload->positions; *moves; moves++)
        write_string(json, NULL, *moves);
    write_array_end(json);
    write_tally(json, "evaluations", result->evaluations);
    write_tally(json, "visits", result->visits);
    write_object_end(json);
}

static int print_json(const Command *command, const Report *report) {
    Buffer text = {0};
    JsonWriter json = {.out = &text};
    write_object_start(&json, NULL);
    write_int(&json, "version", JSON_VERSION);
    write_string(&json, "kernel", report->kernel);
    write_array_start(&json, "kernels");
    for (int i = 0; net_kernel_at(i); i++)
        write_string(&json, NULL, net_kernel_at(i));
    write_array_end(&json);
    write_int(&json, "threads", report->threads);
    write_string(&json, "signature", report->signature);
    write_array_start(&json, "boards");
    for (int i = 0; i < report->count; i++)
        write_result(&json, &report->results[i]);
    write_array_end(&json);
    write_object_end(&json);
    int status = text.failed ? command_fail(command, "out of memory") : EXIT_SUCCESS;
    if (!text.failed)
        puts(buffer_text(&text));
    buffer_free(&text);
    return status;
}

static int run(const Command *command, int argc, char **argv) {
    EngineSettings settings = {.threads = 1, .seed = 1};
    int visits = 1000, only = -1;
    bool json = false;
    const Option options[] = {
        {"size", NULL, "measure this board alone", .choice = &only, .choices = SIZE_NAMES},
        {"visits", "N", "visits for each position (1000)", .integer = &visits, .least = 1,
         .most = MOST_VISITS},
        {"threads", "N", "threads for the search (1)", .integer = &settings.threads, .least = 1,
         .most = MAX_THREADS},
        {"net", "FILE", "a network instead of the built-in one", .text = &settings.net_path},
        {"json", NULL, "print JSON", .flag = &json},
    };
    command_parse(command, options, sizeof options / sizeof *options, argc, argv);
    Error error;
    Engine *engine = engine_new(&settings, &error);
    if (!engine)
        return command_fail(command, "%s", error.text);
    Report report = {.kernel = net_kernel(engine_net(engine)), .threads = settings.threads};
    snprintf(report.signature, sizeof report.signature, "%016" PRIx64, signature(engine));
    for (int i = 0; i < WORKLOADS; i++)
        if (only < 0 || only == i)
            report.results[report.count++] = measure(engine, &WORKLOAD[i], visits);
    engine_free(engine);
    return json ? print_json(command, &report) : print_table(&report);
}

const Command bench_command = {
    .name = "bench",
    .summary = "Measure the speed of the network and the search",
    .details = "Each search starts from an empty tree and cache. Evaluations use one thread.\n"
               "The environment variable NEFES_KERNEL chooses a kernel by name.",
    .run = run,
};
