/* nefes play: a game in the terminal, against the computer or a friend. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"
#include "cli/choices.h"
#include "cli/command.h"
#include "system/program.h"
#include "system/system.h"
#include "terminal/actions.h"
#include "terminal/lines.h"
#include "terminal/screen.h"
#include "terminal/storage.h"

typedef struct {
    const char *level, *language, *record, *charset, *keep_path;
    bool with_friend, agrees_dead, resumes, is_seeded, is_ascii, is_plain;
    int colour, size, handicap, ruleset, counting;
    double komi;
    EngineSettings machine;
} PlayOptions;

static bool asks_for_rules(const PlayOptions *given) {
    return given->size != NOT_GIVEN || given->handicap != NOT_GIVEN ||
           given->ruleset != NOT_GIVEN || given->counting != NOT_GIVEN || !isnan(given->komi) ||
           given->agrees_dead;
}

static bool read_rules(const PlayOptions *given, Rules *rules, Error *error) {
    *rules =
        rules_chosen(given->ruleset, given->counting, given->size == NOT_GIVEN ? 9 : given->size,
                     given->handicap == NOT_GIVEN ? 0 : given->handicap);
    if (given->agrees_dead)
        *rules = rules_with_marking(rules, true);
    if (!isnan(given->komi) && !komi_to_halves(given->komi, &rules->komi_halves))
        return error_set(error, "--komi needs a multiple of 0.5");
    return rules_check(rules, error);
}

static bool check_options(const PlayOptions *given, Error *error) {
    if ((given->level && !check_level(given->level, error)) ||
        !check_language(given->language, error) || !record_check_charset(given->charset, error))
        return false;
    if (given->with_friend && (given->level || given->colour != NOT_GIVEN))
        return error_set(error, "--friend goes with neither --level nor --colour");
    if (given->resumes && given->record)
        return error_set(error, "give either --resume or a file");
    if ((given->resumes || given->record) && asks_for_rules(given))
        return error_set(error,
                         "a saved game keeps its size, handicap, komi, rules, counting and ending");
    return true;
}

static bool seat_players(Terminal *terminal, const PlayOptions *given, Error *error) {
    terminal->seats = (Seats){RUNG_EASY, BLACK};
    if (given->keep_path)
        buffer_append_text(&terminal->storage.kept_path, given->keep_path);
    if ((given->resumes && !storage_resume(terminal, error)) ||
        (given->record && !storage_open(terminal, given->record, given->charset, error)))
        return false;
    if (given->level || given->with_friend)
        terminal->seats.rung = given->with_friend ? RUNG_FRIEND : rung_parse(given->level);
    if (given->colour != NOT_GIVEN)
        terminal->seats.person = BLACK + given->colour;
    return true;
}

static bool play(const PlayOptions *given, const Rules *rules, Error *error) {
    Terminal terminal = {.engine = engine_new(&given->machine, error),
                         .is_seeded = given->is_seeded,
                         .suggestion = NO_POINT};
    if (!terminal.engine)
        return false;
    bool is_ascii = !locale_prepare() || given->is_ascii;
    Words *words = words_new(given->language, is_ascii);
    terminal.words = words;
    game_init(&terminal.game, rules);
    bool is_ready =
        words ? seat_players(&terminal, given, error) : error_set(error, "out of memory");
    if (is_ready) {
        action_begin(&terminal);
        if (given->is_plain || !screen_run(&terminal, is_ascii))
            lines_run(&terminal);
        terminal_clear_messages(&terminal);
        storage_say_kept(&terminal);
        fputs(buffer_text(&terminal.messages), stdout);
    }
    terminal_release(&terminal);
    words_free(words);
    engine_free(terminal.engine);
    return is_ready;
}

static int run(const Command *command, int argc, char **argv) {
    static const char *const COLOUR_NAMES[] = {"black", "white", NULL};
    const uint64_t fresh = fresh_seed();
    PlayOptions given = {.language = words_preferred_locale(),
                         .colour = NOT_GIVEN,
                         .size = NOT_GIVEN,
                         .handicap = NOT_GIVEN,
                         .ruleset = NOT_GIVEN,
                         .counting = NOT_GIVEN,
                         .komi = NAN,
                         .machine = {.threads = 1, .seed = fresh}};
    const Option options[] = {
        {"level", "LEVEL", "easy (the default), medium, hard, or a rung's number",
         .text = &given.level},
        {"friend", NULL, "two people share the keyboard", .flag = &given.with_friend},
        {"colour", NULL, "your stones against the computer (black)", .choice = &given.colour,
         .choices = COLOUR_NAMES},
        {"size", "N", "the board's side (9)", .integer = &given.size, .least = MIN_SIZE,
         .most = MAX_SIZE},
        {"handicap", "N", "Black's opening stones", .integer = &given.handicap,
         .most = MAX_FIXED_HANDICAP},
        {"rules", NULL, "the rule set (nefes)", .choice = &given.ruleset, .choices = RULESET_NAMES},
        {"komi", "K", "White's komi (the rule set's: ours is 5.5; 0.5 with a handicap)",
         .number = &given.komi, .least = -MAX_KOMI, .most = MAX_KOMI},
        {"counting", NULL, "how the game is counted (as the rule set does)",
         .choice = &given.counting, .choices = COUNTING_NAMES},
        {"agree-dead", NULL, "mark dead stones at the end, instead of capturing them",
         .flag = &given.agrees_dead},
        {"resume", NULL, "go on with the last game", .flag = &given.resumes},
        {"save", "FILE", "keep the game in FILE, replacing it", .text = &given.keep_path},
        {"charset", "NAME", "the file's charset (as its CA says, or UTF-8)",
         .text = &given.charset},
        {"lang", "LANGUAGE", "az, en, tr or ru (from LANG)", .text = &given.language},
        {"ascii", NULL, "draw the board in ASCII", .flag = &given.is_ascii},
        {"plain", NULL, "plain lines, for screen readers; pipes get them anyway",
         .flag = &given.is_plain},
        {"seed", "N", "make the computer's choices repeat", .seed = &given.machine.seed},
    };
    int first = command_parse(command, options, COUNT_OF(options), argc, argv);
    if (argc - first > 1)
        return command_misused(command, "unexpected argument '%s'", argv[first + 1]);
    given.record = argv[first];
    given.is_seeded = given.machine.seed != fresh;
    Rules rules;
    Error error;
    if (!check_options(&given, &error) || !read_rules(&given, &rules, &error))
        return command_misused(command, "%s", error.text);
    return play(&given, &rules, &error) ? EXIT_SUCCESS : command_fail(command, "%s", error.text);
}

const Command play_command = {
    .name = "play",
    .operands = "[FILE]",
    .summary = "Play in the terminal, against the computer or a friend",
    .details = "With a game record, the game goes on from the end of its main line.",
    .run = run,
};
