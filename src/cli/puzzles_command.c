/* nefes puzzles: the collection, for a teacher or another program. */
#include <stdio.h>
#include <stdlib.h>

#include "base/json_writer.h"
#include "base/text.h"
#include "cli/choices.h"
#include "cli/command.h"
#include "puzzles/collection.h"
#include "puzzles/puzzle_marks.h"
#include "sgf/points.h"
#include "sgf/record.h"
#include "sgf/write.h"
#include "words/words.h"

enum { JSON_VERSION = 1, HIGHEST_RATING = 9999 };

typedef struct {
    int theme, least, most;
} Filter;

static bool passes(Filter filter, const Puzzle *puzzle) {
    return (filter.theme == NOT_GIVEN || (Theme)filter.theme == motif_theme(puzzle->motif)) &&
           puzzle->rating >= filter.least && puzzle->rating <= filter.most;
}

static void add_comment(SgfRecord *record, SgfNode *node, const Words *words, const char *prefix,
                        const char *name) {
    Buffer key = {0}, sentence = {0};
    buffer_printf(&key, "%s%s", prefix, name);
    words_append(words, &sentence, buffer_text(&key), (Blanks){0});
    sgf_add_comment(record, node, buffer_text(&sentence));
    record->failed |= key.failed || sentence.failed;
    buffer_free(&key);
    buffer_free(&sentence);
}

static void add_marks(SgfRecord *record, SgfNode *root, const Puzzle *puzzle) {
    static const char *const PROPERTIES[] = {[PUZZLE_TARGET] = "TR",
                                             [PUZZLE_FRIEND] = "SQ",
                                             [PUZZLE_RIVAL] = "SQ",
                                             [PUZZLE_OPEN] = "CR"};
    PuzzleMark marks[PUZZLE_POINTS];
    puzzle_marks(puzzle, marks);
    for (int point = 0; point < PUZZLE_POINTS; point++)
        if (marks[point] != PUZZLE_UNMARKED)
            sgf_add_point(record, root, PROPERTIES[marks[point]], PUZZLE_SIZE, point, NULL);
}

static void append_sgf(const Puzzle *puzzle, const Words *words, Buffer *out) {
    Game game;
    puzzle_start(puzzle, &game);
    for (int i = 0; i < puzzle->moves; i++)
        game_play(&game, puzzle->line[i]);
    SgfRecord record = {0};
    SgfNode *root = sgf_add_played_game(&record, &game, (SgfHeading){0});
    if (root) {
        char name[64];
        snprintf(name, sizeof name, "%s %s %d", puzzle->id, THEME_NAMES[motif_theme(puzzle->motif)],
                 puzzle->rating);
        sgf_set(&record, root, "GN", name);
        add_marks(&record, root, puzzle);
        add_comment(&record, root, words, "puzzles.", TASK_NAMES[puzzle->task]);
        add_comment(&record, sgf_line_end(root), words, "puzzles.motif.",
                    MOTIF_NAMES[puzzle->motif]);
    }
    out->failed |= !sgf_write(&record, out);
    sgf_free(&record);
}

static void write_puzzle(JsonWriter *json, const Puzzle *puzzle, const Words *words) {
    Buffer sgf = {0};
    append_sgf(puzzle, words, &sgf);
    write_object_start(json, NULL);
    write_string(json, "id", puzzle->id);
    write_string(json, "theme", THEME_NAMES[motif_theme(puzzle->motif)]);
    write_int(json, "rating", puzzle->rating);
    write_int(json, "moves", puzzle->moves);
    write_string(json, "sgf", buffer_text(&sgf));
    write_object_end(json);
    json->out->failed |= sgf.failed;
    buffer_free(&sgf);
}

/* Returns how many pass the filter. */
static int list(Filter filter, bool as_json, const Words *words, Buffer *out) {
    JsonWriter json = {out};
    if (as_json) {
        write_object_start(&json, NULL);
        write_int(&json, "version", JSON_VERSION);
        write_array_start(&json, "puzzles");
    }
    int count = 0;
    Puzzle puzzle;
    for (int i = 0; puzzle_at(i, &puzzle); i++) {
        if (!passes(filter, &puzzle))
            continue;
        count++;
        if (as_json)
            write_puzzle(&json, &puzzle, words);
        else
            append_sgf(&puzzle, words, out);
    }
    if (as_json) {
        write_array_end(&json);
        write_object_end(&json);
        buffer_append_char(out, '\n');
    }
    return count;
}

static int print(const Command *command, const Buffer *out) {
    if (fputs(buffer_text(out), stdout) == EOF || fflush(stdout) != 0)
        return command_fail(command, "cannot write the puzzles");
    return EXIT_SUCCESS;
}

static int run(const Command *command, int argc, char **argv) {
    bool as_json = false;
    Filter filter = {NOT_GIVEN, 0, HIGHEST_RATING};
    const char *language = words_preferred_locale();
    const Option options[] = {
        {"json", NULL, "list them as JSON", .flag = &as_json},
        {"theme", NULL, "only those of this theme", .choice = &filter.theme,
         .choices = THEME_NAMES},
        {"min-rating", "N", "only those rated N or more", .integer = &filter.least,
         .most = HIGHEST_RATING},
        {"max-rating", "N", "only those rated N or less", .integer = &filter.most,
         .most = HIGHEST_RATING},
        {"lang", "LANGUAGE", "az, en, tr or ru (from LANG)", .text = &language},
    };
    command_parse(command, options, COUNT_OF(options), argc, argv);
    Error error;
    if (!check_language(language, &error))
        return command_misused(command, "%s", error.text);
    if (filter.least > filter.most)
        return command_misused(command, "--min-rating is above --max-rating");
    Words *words = words_new(language, false);
    Buffer out = {0};
    int count = words ? list(filter, as_json, words, &out) : 0;
    int status = !words || out.failed ? command_fail(command, "out of memory")
                 : count == 0 && !as_json
                     ? command_fail(command, "no puzzle has that theme and rating")
                     : print(command, &out);
    buffer_free(&out);
    words_free(words);
    return status;
}

const Command puzzles_command = {
    .name = "puzzles",
    .summary = "Write the puzzles, with their answers, as SGF",
    .details = "One collection, from the easiest up. Black is to move in each:\n\n"
               "  nefes puzzles --theme snapback --max-rating 1400 > homework.sgf",
    .run = run,
};
