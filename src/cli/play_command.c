/* nefes play: a game in the terminal, against the computer or a friend. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"
#include "cli/choices.h"
#include "cli/command.h"
#include "system/program.h"
#include "system/system.h"
#include "terminal/lines.h"
#include "terminal/screen.h"
#include "terminal/storage.h"

enum { NOT_GIVEN = -1 };

typedef struct {
    const char *level, *language, *record, *keep_path;
    bool with_friend, resumes, is_ascii, is_plain;
    int colour, size, handicap, counting;
    double komi;
    EngineSettings machine;
} Wishes;

static bool asks_for_rules(const Wishes *wishes) {
    return wishes->size != NOT_GIVEN || wishes->handicap != NOT_GIVEN ||
           wishes->counting != NOT_GIVEN || !isnan(wishes->komi);
}

static bool read_rules(const Wishes *wishes, Rules *rules, Error *error) {
    *rules = rules_default(wishes->size == NOT_GIVEN ? 9 : wishes->size,
                           wishes->handicap == NOT_GIVEN ? 0 : wishes->handicap);
    if (wishes->counting != NOT_GIVEN)
        rules->counting = wishes->counting;
    if (!isnan(wishes->komi) && !komi_to_halves(wishes->komi, &rules->komi_halves))
        return error_set(error, "--komi needs a multiple of 0.5");
    return rules_check(rules, error);
}

static bool check_wishes(const Wishes *wishes, Error *error) {
    if ((wishes->level && !check_level(wishes->level, error)) ||
        !check_language(wishes->language, error))
        return false;
    if (wishes->with_friend && (wishes->level || wishes->colour != NOT_GIVEN))
        return error_set(error, "--friend goes with neither --level nor --colour");
    if (wishes->resumes && wishes->record)
        return error_set(error, "give either --resume or a file");
    if ((wishes->resumes || wishes->record) && asks_for_rules(wishes))
        return error_set(error, "a saved game keeps its size, handicap, komi and counting");
    return true;
}

static bool seat_players(Sitting *sitting, const Wishes *wishes, Error *error) {
    sitting->seats = (Seats){RUNG_EASY, BLACK};
    if (wishes->keep_path)
        buffer_append_text(&sitting->storage.kept_path, wishes->keep_path);
    if ((wishes->resumes && !storage_resume(sitting, error)) ||
        (wishes->record && !storage_open(sitting, wishes->record, error)))
        return false;
    if (wishes->level || wishes->with_friend)
        sitting->seats.rung = wishes->with_friend ? RUNG_FRIEND : rung_parse(wishes->level);
    if (wishes->colour != NOT_GIVEN)
        sitting->seats.person = BLACK + wishes->colour;
    return true;
}

static bool play(const Wishes *wishes, const Rules *rules, Error *error) {
    Sitting sitting = {.engine = engine_new(&wishes->machine, error), .suggestion = NO_POINT};
    if (!sitting.engine)
        return false;
    bool is_ascii = !locale_prepare() || wishes->is_ascii;
    Words *words = words_new(wishes->language, is_ascii);
    sitting.words = words;
    game_init(&sitting.game, rules);
    bool is_ready =
        words ? seat_players(&sitting, wishes, error) : error_set(error, "out of memory");
    if (is_ready) {
        if (wishes->is_plain || !screen_run(&sitting, is_ascii))
            lines_run(&sitting);
        sitting_clear(&sitting);
        storage_tell_kept(&sitting);
        fputs(buffer_text(&sitting.news), stdout);
    }
    sitting_release(&sitting);
    words_free(words);
    engine_free(sitting.engine);
    return is_ready;
}

static int run(const Command *command, int argc, char **argv) {
    static const char *const COLOUR_NAMES[] = {"black", "white", NULL};
    Wishes wishes = {.language = words_preferred_locale(),
                     .colour = NOT_GIVEN,
                     .size = NOT_GIVEN,
                     .handicap = NOT_GIVEN,
                     .counting = NOT_GIVEN,
                     .komi = NAN,
                     .machine = {.threads = 1, .seed = fresh_seed()}};
    const Option options[] = {
        {"level", "LEVEL", "easy (the default), medium, hard, or a rung's number",
         .text = &wishes.level},
        {"friend", NULL, "two people share the keyboard", .flag = &wishes.with_friend},
        {"colour", NULL, "your stones against the computer (black)", .choice = &wishes.colour,
         .choices = COLOUR_NAMES},
        {"size", "N", "the board's side (9)", .integer = &wishes.size, .least = MIN_SIZE,
         .most = MAX_SIZE},
        {"handicap", "N", "Black's opening stones", .integer = &wishes.handicap,
         .most = MAX_FIXED_HANDICAP},
        {"komi", "K", "White's komi (5.5, or 0.5 with a handicap)", .number = &wishes.komi,
         .least = -MAX_KOMI, .most = MAX_KOMI},
        {"counting", NULL, "how the game is counted (area)", .choice = &wishes.counting,
         .choices = COUNTING_NAMES},
        {"resume", NULL, "go on with the last game", .flag = &wishes.resumes},
        {"save", "FILE", "keep the game in FILE, replacing it", .text = &wishes.keep_path},
        {"lang", "LANGUAGE", "az, en, tr or ru (from LANG)", .text = &wishes.language},
        {"ascii", NULL, "draw the board in ASCII", .flag = &wishes.is_ascii},
        {"plain", NULL, "plain lines, for screen readers; pipes get them anyway",
         .flag = &wishes.is_plain},
        {"seed", "N", "make the computer's choices repeat", .seed = &wishes.machine.seed},
    };
    int first = command_parse(command, options, COUNT_OF(options), argc, argv);
    if (argc - first > 1)
        return command_misused(command, "unexpected argument '%s'", argv[first + 1]);
    wishes.record = argv[first];
    Rules rules;
    Error error;
    if (!check_wishes(&wishes, &error) || !read_rules(&wishes, &rules, &error))
        return command_misused(command, "%s", error.text);
    return play(&wishes, &rules, &error) ? EXIT_SUCCESS : command_fail(command, "%s", error.text);
}

const Command play_command = {
    .name = "play",
    .operands = "[FILE]",
    .summary = "Play in the terminal, against the computer or a friend",
    .details = "With an SGF file, the game goes on from the end of its main line.",
    .run = run,
};
