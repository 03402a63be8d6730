/* nefes analysis: the engine behind KaTrain, and other programs that were written for KataGo's. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "analysis/service.h"
#include "base/text.h"
#include "cli/command.h"
#include "system/stream.h"
#include "system/system.h"
#include "system/thread.h"

enum { MOST_CONFIG_BYTES = 1 << 20 };

static bool read_config(void *settings, const char *path, Error *error) {
    Buffer text = {0};
    bool is_read = file_read(path, MOST_CONFIG_BYTES, &text, error) &&
                   (strlen(buffer_text(&text)) == text.length ||
                    error_set(error, "the file is not plain text; save it as UTF-8")) &&
                   analysis_settings_read(settings, text.bytes, "\r\n", error);
    buffer_free(&text);
    return is_read;
}

static bool add_overrides(void *overrides, const char *list, Error *error) {
    Buffer *text = overrides;
    buffer_printf(text, "%s,", list);
    return !text->failed || error_set(error, "out of memory");
}

static int threads_for(const AnalysisSettings *settings) {
    double wanted = (double)settings->search_threads * settings->analysis_threads;
    return (int)fmin(wanted, fmin(processor_count(), MAX_THREADS));
}

static int run(const Command *command, int argc, char **argv) {
    EngineSettings machine = {.seed = fresh_seed()};
    AnalysisSettings settings = analysis_settings_default();
    Buffer overrides = {0};
    const char *human_model = NULL;
    bool abandons = false;
    const Option options[] = {
        {"model", "FILE", "use this network, not the built-in ones", .text = &machine.net_path},
        {"net", "FILE", "the same", .text = &machine.net_path},
        {"config", "FILE", "KataGo's configuration, for its visits, time and threads",
         .apply = read_config, .context = &settings},
        {"override-config", "LIST", "KEY=VALUE,... in place of the file's", .apply = add_overrides,
         .context = &overrides},
        {"threads", "N", "search on N threads (as configured, up to the processors)",
         .integer = &machine.threads, .least = 1, .most = MAX_THREADS},
        {"analysis-threads", "N", "as numAnalysisThreads", .integer = &settings.analysis_threads,
         .least = 1, .most = 1e6},
        {"human-model", "FILE", "accepted, and not used", .text = &human_model},
        {"quit-without-waiting", NULL, "end with the input, and drop what is unanswered",
         .flag = &abandons},
        {"seed", "N", "repeat the same answers, on one thread", .seed = &machine.seed},
    };
    command_parse(command, options, COUNT_OF(options), argc, argv);
    Error error;
    bool is_understood = analysis_settings_read(&settings, overrides.bytes, ",", &error);
    buffer_free(&overrides);
    if (!is_understood)
        return command_misused(command, "--override-config: %s", error.text);
    machine.threads = machine.threads > 0 ? machine.threads : threads_for(&settings);
    Engine *engine = engine_new(&machine, &error);
    if (engine)
        fputs("Nefes is ready for queries\n", stderr); /* KaTrain waits for the word "ready" */
    bool served =
        engine && analysis_serve(engine, &settings, abandons, STANDARD_INPUT, stdout, &error);
    engine_free(engine);
    return served ? EXIT_SUCCESS : command_fail(command, "%s", error.text);
}

const Command analysis_command = {
    .name = "analysis",
    .summary = "Speak KataGo's JSON analysis protocol, for KaTrain and others",
    .details = "An option may have one dash, as KataGo's do:\n\n"
               "  nefes analysis -model network.bin.gz -config analysis.cfg",
    .takes_single_dashes = true,
    .run = run,
};
