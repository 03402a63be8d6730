/* nefes gtp: the computer player for Sabaki, GoGui, Lizzie, servers and matches. */
#include <stdlib.h>

#include "base/text.h"
#include "cli/choices.h"
#include "cli/command.h"
#include "files/record_file.h"
#include "gtp/gtp.h"
#include "system/stream.h"
#include "system/system.h"

static bool set_parameter(void *parameters, const char *setting, Error *error) {
    return search_parameters_set(parameters, setting, error);
}

static int run(const Command *command, int argc, char **argv) {
    EngineSettings machine = {.threads = 1, .seed = fresh_seed()};
    GtpSettings settings = {0};
    SearchParameters parameters = search_parameters_default();
    const char *level = "hard";
    int ruleset = NOT_GIVEN, counting = NOT_GIVEN;
    const Option options[] = {
        {"level", "LEVEL", "easy, medium, hard (the default), or a rung's number", .text = &level},
        {"visits", "N", "search exactly N visits a move", .integer = &settings.strength.visits,
         .least = 1, .most = MAX_VISITS},
        {"seconds", "S", "think for up to S seconds a move", .number = &settings.seconds,
         .least = 0.001, .most = 86400},
        {"threads", "N", "search on N threads (1)", .integer = &machine.threads, .least = 1,
         .most = MAX_THREADS},
        {"seed", "N", "repeat the same games, on one thread", .seed = &machine.seed},
        {"rules", NULL, "the rule set (nefes, or as a loaded record says)", .choice = &ruleset,
         .choices = RULESET_NAMES},
        {"counting", NULL, "how games are counted (as the rule set does)", .choice = &counting,
         .choices = COUNTING_NAMES},
        {"charset", "NAME", "loadsgf's charset (as a file's CA says, or UTF-8)",
         .text = &settings.charset},
        {"net", "FILE", "use this network, not the built-in one", .text = &machine.net_path},
        {"set", "NAME=VALUE", "change a parameter of the search; may be repeated",
         .apply = set_parameter, .context = &parameters},
        {"as-katago", NULL, "give KataGo's name and version, as Lizzie needs",
         .flag = &settings.poses_as_katago},
        {"resign", NULL, "resign hopeless games", .flag = &settings.may_resign},
        {"ponder", NULL, "at hard, think in the opponent's time too", .flag = &settings.ponders},
    };
    command_parse(command, options, COUNT_OF(options), argc, argv);
    settings.rules = rules_chosen(ruleset, counting, MAX_SIZE, 0);
    settings.rules_are_given = ruleset != NOT_GIVEN || counting != NOT_GIVEN;
    Error error;
    if (!check_level(level, &error) || !record_check_charset(settings.charset, &error))
        return command_misused(command, "%s", error.text);
    settings.strength.rung = rung_parse(level);
    Engine *engine = engine_new(&machine, &error);
    if (!engine)
        return command_fail(command, "%s", error.text);
    search_set_parameters(engine_search(engine), &parameters);
    bool served = gtp_serve(engine, &settings, STANDARD_INPUT, stdout);
    engine_free(engine);
    return served ? EXIT_SUCCESS : command_fail(command, "out of memory");
}

const Command gtp_command = {
    .name = "gtp",
    .summary = "Speak the Go Text Protocol on standard input and output",
    .run = run,
};
