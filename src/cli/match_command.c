/* nefes match: two GTP engines play each other, with our rules as the referee. */
#include <stdlib.h>

#include "base/text.h"
#include "cli/command.h"
#include "match/match.h"
#include "match/report.h"
#include "system/program.h"

enum { MOVES_A_POINT = 6 };

static int play(const Command *command, MatchSettings *settings, bool as_json) {
    /* An interrupted match still ends its engines, and reports the games that it finished. */
    settings->stops = interrupts_catch();
    Match match = {0};
    Error error;
    bool is_sound = match_play(settings, &match, &error);
    Buffer report = {0};
    if (match.count > 0)
        (as_json ? report_json : report_text)(settings, &match, &report);
    fputs(buffer_text(&report), stdout);
    buffer_free(&report);
    free(match.games);
    if (!is_sound)
        return command_fail(command, "%s", error.text);
    return *settings->stops ? 128 + *settings->stops : EXIT_SUCCESS;
}

static int run(const Command *command, int argc, char **argv) {
    MatchSettings settings = {
        .rules = rules_default(9, 0), .games = 100, .first_seed = 1, .patience = 120};
    Rules *rules = &settings.rules;
    double komi = rules->komi_halves / 2.0;
    /* The referee counts the board as it stands, and territory needs its dead stones marked. */
    const char *const countings[] = {COUNTING_NAMES[COUNTING_AREA],
                                     COUNTING_NAMES[COUNTING_ENCLOSED], NULL};
    int counting = COUNTING_AREA;
    const char *sprt = NULL;
    bool as_json = false;
    const Option options[] = {
        {"games", "N", "play at most N games (100)", .integer = &settings.games, .least = 1,
         .most = MAX_MATCH_GAMES},
        {"size", "N", "the board's side (9)", .integer = &rules->size, .least = MIN_SIZE,
         .most = MAX_SIZE},
        {"komi", "K", "White's komi (5.5)", .number = &komi, .least = -MAX_KOMI, .most = MAX_KOMI},
        {"counting", NULL, "how the referee counts (area)", .choice = &counting,
         .choices = countings},
        {"seed", "N", "the first number for {seed} (1)", .integer = &settings.first_seed,
         .least = 0, .most = 2e9},
        {"sprt", "ELO0,ELO1", "stop once it is clear which of the two is A's lead", .text = &sprt},
        {"timeout", "S", "an engine that is silent for S seconds loses (120)",
         .number = &settings.patience, .least = 0.01, .most = 1e6},
        {"max-moves", "N", "count a game after N moves (6 for each point)",
         .integer = &settings.move_limit, .least = 1, .most = MAX_MOVES},
        {"sgf", "FOLDER", "save the games there, as 0001.sgf and so on",
         .text = &settings.sgf_folder},
        {"json", NULL, "print the report as JSON, and the games' lines on standard error",
         .flag = &as_json},
        {"verbose", NULL, "show the engines' standard error", .flag = &settings.shows_logs},
    };
    int first = command_parse(command, options, COUNT_OF(options), argc, argv);
    if (argc - first != SIDES)
        return command_misused(command, "give two engines' commands, each in quotes");
    if (!komi_to_halves(komi, &rules->komi_halves))
        return command_misused(command, "--komi needs a multiple of 0.5");
    if (sprt && !sprt_parse(sprt, &settings.sprt))
        return command_misused(command, "--sprt needs two Elo differences such as 0,50, not '%s'",
                               sprt);
    rules->counting = counting;
    settings.has_sprt = sprt;
    settings.commands[SIDE_A] = argv[first];
    settings.commands[SIDE_B] = argv[first + 1];
    settings.progress = as_json ? stderr : stdout;
    if (settings.move_limit == 0)
        settings.move_limit = MOVES_A_POINT * rules->size * rules->size;
    return play(command, &settings, as_json);
}

const Command match_command = {
    .name = "match",
    .operands = "A B",
    .summary = "Play two GTP engines against each other",
    .details = "A and B are shell commands. One that holds {seed} is started afresh for each\n"
               "game, with a new number in its place:\n\n"
               "  nefes match \"nefes gtp --level easy\" \"gnugo --mode gtp --seed {seed}\"",
    .run = run,
};
