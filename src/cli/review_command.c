/* nefes review: goes over game records, and says where points were lost. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "base/utf8.h"
#include "cli/choices.h"
#include "cli/command.h"
#include "engine/engine.h"
#include "files/record_file.h"
#include "review/report.h"
#include "review/telling.h"
#include "sgf/info.h"
#include "sgf/replay.h"
#include "sgf/write.h"
#include "system/stream.h"
#include "words/words.h"

enum { JSON_VERSION = 1, BAR_WIDTH = 30, MOST_VISITS = 1000000 };

typedef struct {
    const Command *command;
    bool as_json, as_sgf, as_html;
    const char *charset, *language;
    Colour learner;
    ReviewSettings settings;
    Engine *engine;
    Words *words;
    Buffer out;
    JsonWriter json;
    int games_done;
} Run;

static void say_words(const void *words, Buffer *out, const Sentence *sentence) {
    Blanks blanks = {sentence->count, {sentence->name, sentence->value}};
    words_append(words, out, sentence->key, blanks);
}

static void draw_bar(int percent) {
    char bar[BAR_WIDTH + 1] = "";
    memset(bar, '#', (size_t)(percent * BAR_WIDTH / 100));
    fprintf(stderr, "\r[%-*s] %3d%%", BAR_WIDTH, bar, percent);
}

static void analyse(Engine *engine, Review *review) {
    bool shows_bar = stream_is_terminal(stderr);
    Search *search = engine_search(engine);
    for (int shown = -1; !review_is_done(review);) {
        int percent = (int)(100 * review_progress(review));
        if (shows_bar && percent != shown)
            draw_bar(shown = percent);
        engine_run(engine, review_turn(review, search), 0);
        review_absorb(review, search, engine_evaluator(engine, review_size(review)));
    }
    if (shows_bar)
        fprintf(stderr, "\r%*s\r", BAR_WIDTH + (int)strlen("[] 100%"), "");
}

static void report(Run *run, const char *path, SgfRecord *record, int index, const Review *review) {
    Telling telling = {review, run->learner, {say_words, run->words}};
    if (run->as_json) {
        write_object_start(&run->json, NULL);
        write_string(&run->json, "file", path);
        write_int(&run->json, "game", index + 1);
        write_review(&run->json, review, run->learner);
        write_object_end(&run->json);
    } else if (run->as_html) {
        run->out.failed |= !html_add_game(&telling, path, &run->out);
    } else if (run->as_sgf) {
        annotate_record(&telling, record);
        sgf_write_game(review_root(review), &run->out);
    } else {
        buffer_append_text(&run->out, run->games_done > 0 ? "\n" : "");
        utf8_append_printable(&run->out, path);
        if (record->first_game->sibling)
            buffer_printf(&run->out, " (%d)", index + 1);
        buffer_append_char(&run->out, '\n');
        tell_review(&telling, &run->out);
    }
    run->games_done++;
}

/* False when out of memory. */
static bool review_game(Run *run, const char *path, SgfRecord *record, SgfNode *root, int index) {
    SgfPosition end;
    SgfProblems problems = {0};
    if (!sgf_replay_to_end(root, &end, &problems))
        return false;
    record_file_warn(path, &problems);
    Review *review = review_new(root, run->settings);
    if (!review)
        return false;
    analyse(run->engine, review);
    report(run, path, record, index, review);
    review_free(review);
    if (record->failed || run->out.failed)
        return false;
    record_text_print(&run->out);
    return true;
}

static bool is_square(const SgfNode *root, Error *error) {
    SgfInfo info;
    sgf_info(root, &info);
    return rules_check_square(&info.rules, error);
}

static int review_source(Run *run, const RecordSource *source) {
    const char *path = buffer_text(&source->name);
    SgfRecord record = {0};
    SgfProblems problems;
    Error error;
    if (!record_source_open(source, run->charset, &record, &problems, &error))
        return command_fail(run->command, "%s", error.text);
    record_file_warn(path, &problems);
    int status = EXIT_SUCCESS, index = 0;
    for (SgfNode *root = record.first_game; root; root = root->sibling, index++) {
        if (!is_square(root, &error)) {
            status = command_fail(run->command, "%s: %s", path, error.text);
        } else if (!review_game(run, path, &record, root, index)) {
            status = command_fail(run->command, "%s: out of memory", path);
            break;
        }
    }
    sgf_free(&record);
    return status;
}

static void tell_progress(const RecordSources *sources, int index) {
    Buffer name = {0};
    utf8_append_printable(&name, buffer_text(&sources->at[index].name));
    fprintf(stderr, "%d/%d %s\n", index + 1, sources->count, buffer_text(&name));
    buffer_free(&name);
}

/* A record that cannot be read does not keep the others from their review. */
static int review_sources(Run *run, const RecordSources *sources, bool shows_progress) {
    int status = EXIT_SUCCESS;
    run->json.out = &run->out;
    if (run->as_json) {
        write_object_start(&run->json, NULL);
        write_int(&run->json, "version", JSON_VERSION);
        write_array_start(&run->json, "games");
    } else if (run->as_html) {
        html_start((Voice){say_words, run->words}, run->language, &run->out);
    }
    for (int i = 0; i < sources->count && !ferror(stdout); i++) {
        if (shows_progress)
            tell_progress(sources, i);
        status |= review_source(run, &sources->at[i]);
    }
    if (run->as_json) {
        write_array_end(&run->json);
        write_object_end(&run->json);
        buffer_append_char(&run->out, '\n');
    } else if (run->as_html) {
        html_end(&run->out);
    }
    record_text_print(&run->out);
    return ferror(stdout) ? command_fail(run->command, "cannot write the review") : status;
}

static int review_files(Run *run, char **paths, int count) {
    RecordSources sources = {0};
    Error error;
    if (!record_sources_gather(&sources, paths, count, &error))
        return command_fail(run->command, "%s", error.text);
    /* A program that names its files one by one hears only of their faults. */
    bool shows_progress = sources.count > (stream_is_terminal(stderr) ? 1 : count);
    int status = review_sources(run, &sources, shows_progress);
    record_sources_free(&sources);
    return status;
}

static int run_review(const Command *command, int argc, char **argv) {
    static const char *const LEARNERS[] = {"both", "black", "white", NULL}; /* by Colour */
    Run run = {.command = command};
    EngineSettings machine = {.threads = 1, .seed = 1};
    const char *language = words_preferred_locale();
    int learner = EMPTY;
    const Option options[] = {
        {"json", NULL, "print the review as JSON", .flag = &run.as_json},
        {"sgf", NULL, "print the records, with the review in them", .flag = &run.as_sgf},
        {"html", NULL, "print one page with pictures, to send", .flag = &run.as_html},
        {"for", NULL, "whose key moments to find (both)", .choice = &learner, .choices = LEARNERS},
        {"lang", "LANGUAGE", "az, en, tr or ru (from LANG)", .text = &language},
        {"charset", "NAME", "the files' charset (as they say, or their server's usual one)",
         .text = &run.charset},
        {"visits", "N", "search N visits a position (by the board's size)",
         .integer = &run.settings.visits, .least = 1, .most = MOST_VISITS},
        {"threads", "N", "search on N threads (1)", .integer = &machine.threads, .least = 1,
         .most = MAX_THREADS},
        {"seed", "N", "vary the search's chance (1)", .seed = &machine.seed},
        {"net", "FILE", "use this network, not the built-in one", .text = &machine.net_path},
    };
    int first = command_parse(command, options, COUNT_OF(options), argc, argv);
    if (first == argc)
        return command_misused(command, "name a record, a zip, a folder, or - for standard input");
    if (run.as_json + run.as_sgf + run.as_html > 1)
        return command_misused(command, "choose one of --json, --sgf and --html");
    Error error = {"out of memory"};
    if (!check_language(language, &error) || !record_check_charset(run.charset, &error))
        return command_misused(command, "%s", error.text);
    run.learner = (Colour)learner;
    run.language = language;
    run.words = words_new(language, false);
    run.engine = run.words ? engine_new(&machine, &error) : NULL;
    int status = run.engine ? review_files(&run, argv + first, argc - first)
                            : command_fail(command, "%s", error.text);
    engine_free(run.engine);
    words_free(run.words);
    buffer_free(&run.out);
    return status;
}

const Command review_command = {
    .name = "review",
    .operands = "FILE...",
    .summary = "Find the mistakes in game records",
    .details = "Every game in each file, zip or folder is reviewed, along its main line.\n"
               "To keep the review with the game, or to send a class's as one page:\n\n"
               "  nefes review --sgf game.sgf > reviewed.sgf\n"
               "  nefes review --html class.zip > report.html",
    .run = run_review,
};
