#include "terminal/storage.h"

#include <stdio.h>
#include <string.h>

#include "files/record_file.h"
#include "sgf/info.h"
#include "sgf/record.h"
#include "sgf/replay.h"
#include "sgf/write.h"
#include "system/folder.h"
#include "system/process.h"
#include "system/system.h"
#include "terminal/describe.h"
#include "terminal/messages.h"

/* Our own root properties: the computer's level (0 for a friend), and the person's colour. */
static const char LEVEL_PROPERTY[] = "XL", PERSON_PROPERTY[] = "XP";

static const char KEPT_FOLDER[] = "games/";

static void set_text(Buffer *buffer, const char *text) {
    buffer_clear(buffer);
    buffer_append_text(buffer, text);
}

/* Appends a name such as "nefes-2031-04-09-2.sgf" that no file has yet. */
static void append_new_name(Buffer *path) {
    size_t folder_length = path->length;
    int number = 0;
    do {
        path->length = folder_length;
        buffer_printf(path, "nefes-%s-%d.sgf", record_date_today().text, ++number);
    } while (!path->failed && file_exists(path->bytes));
}

static void say_not_saved(Terminal *terminal, const Error *error) {
    say_with(terminal, "terminal.notSaved", (Blanks){0, {"cause", error->text}});
}

static void make_record(Terminal *terminal, SgfRecord *record) {
    Phrase black = name_player(terminal, BLACK), white = name_player(terminal, WHITE);
    Phrase level = level_word(terminal);
    RecordDate *date = &terminal->storage.date;
    if (!date->text[0])
        *date = record_date_today();
    const char *result = sgf_standing_result(&terminal->loaded_result, &terminal->game);
    SgfHeading heading = {black.text, white.text, date->text, result};
    SgfNode *root = sgf_add_played_game(record, &terminal->game, heading);
    sgf_set(record, root, LEVEL_PROPERTY, level.text);
    sgf_set(record, root, PERSON_PROPERTY, terminal->seats.person == WHITE ? "W" : "B");
}

static bool write_game(Terminal *terminal, const char *path, Error *error) {
    SgfRecord record = {0};
    make_record(terminal, &record);
    bool written = record_file_write(path, &record, error);
    sgf_free(&record);
    return written;
}

static bool name_kept_file(Buffer *path, Error *error) {
    if (!folder_data_path(KEPT_FOLDER, path, error)) {
        buffer_clear(path);
        return false;
    }
    append_new_name(path);
    return true;
}

void storage_keep(Terminal *terminal) {
    Storage *storage = &terminal->storage;
    Buffer *path = &storage->kept_path;
    Error error;
    bool kept = (path->length > 0 || name_kept_file(path, &error)) &&
                write_game(terminal, buffer_text(path), &error);
    if (!kept && !storage->has_failed)
        say_not_saved(terminal, &error);
    storage->has_failed = !kept;
}

void storage_say_kept(Terminal *terminal) {
    const char *path = buffer_text(&terminal->storage.kept_path);
    if (terminal->storage.has_failed || !file_exists(path))
        return;
    Buffer command = {0};
    buffer_append_text(&command, "nefes play ");
    shell_append_word(&command, path);
    say_with(terminal, "terminal.kept", (Blanks){0, {"command", buffer_text(&command)}});
    buffer_free(&command);
}

void storage_start_afresh(Storage *storage) {
    buffer_clear(&storage->kept_path);
    buffer_clear(&storage->saved_path);
    storage->date = (RecordDate){0};
    storage->may_replace = storage->has_failed = false;
}

static void save_as(Terminal *terminal, const char *path) {
    Storage *storage = &terminal->storage;
    Buffer *saved = &storage->saved_path;
    if (path[0] && strcmp(path, buffer_text(saved)) != 0) {
        set_text(saved, path);
        storage->may_replace = false;
    } else if (terminal->confirmed == CONFIRM_REPLACE) {
        storage->may_replace = true;
    }
    if (saved->length == 0)
        append_new_name(saved);
    path = buffer_text(saved);
    Blanks file = {0, {"file", path}};
    Error error;
    if (!storage->may_replace && file_exists(path)) {
        say_with(terminal, "terminal.again.save", file);
        terminal->to_confirm = CONFIRM_REPLACE;
    } else if (write_game(terminal, path, &error)) {
        storage->may_replace = true;
        say_with(terminal, "terminal.saved", file);
    } else {
        say_not_saved(terminal, &error);
    }
}

void storage_save(Terminal *terminal, const char *path) {
    const char *home = folder_home();
    bool is_at_home = home && strncmp(path, "~/", 2) == 0;
    Buffer full_path = {0};
    buffer_printf(&full_path, "%s%s", is_at_home ? home : "", path + is_at_home);
    save_as(terminal, buffer_text(&full_path));
    buffer_free(&full_path);
}

/* Whether writing the game again would lose nothing that someone has added or changed. */
static bool is_as_we_would_write(Terminal *terminal, const SgfRecord *record) {
    SgfRecord again = {0};
    Buffer ours = {0}, theirs = {0};
    make_record(terminal, &again);
    bool same = sgf_write(&again, &ours) && sgf_write(record, &theirs) &&
                strcmp(buffer_text(&ours), buffer_text(&theirs)) == 0;
    buffer_free(&theirs);
    buffer_free(&ours);
    sgf_free(&again);
    return same;
}

/* Other programs leave dead stones on the board, and seldom record which they are. */
static void settle_dead(Terminal *terminal, bool has_result) {
    Game *game = &terminal->game;
    bool is_counted =
        (game_phase(game) == PHASE_MARKING && has_result) || game_outcome(game).reason == END_COUNT;
    bool has_marks = memchr(game->dead, true, sizeof game->dead);
    if (!is_counted || has_marks || game->rules.ruleset == RULESET_TROMP_TAYLOR)
        return;
    bool dead[MAX_POINTS];
    terminal_find_dead(terminal, dead);
    game_settle_dead(game, dead);
}

static void adopt(Terminal *terminal, const SgfRecord *record, SgfPosition *position) {
    const SgfNode *root = record->first_game;
    Game *game = &terminal->game;
    sgf_hand_over(position);
    *game = position->game;
    if (!sgf_is_ours(root))
        settle_dead(terminal, sgf_game_text(root, "RE")[0] != '\0');
    terminal->loaded_result = sgf_stated_result(root, game);
    if (sgf_values(root, LEVEL_PROPERTY))
        terminal->seats.rung = rung_parse(sgf_text(root, LEVEL_PROPERTY));
    Colour person = colour_parse(sgf_text(root, PERSON_PROPERTY));
    terminal->seats.person = person != EMPTY ? person : game_to_move(game);
    RecordDate *date = &terminal->storage.date;
    if (strlen(sgf_text(root, "DT")) == strlen(record_date_today().text))
        snprintf(date->text, sizeof date->text, "%s", sgf_text(root, "DT"));
    terminal->storage.may_replace = is_as_we_would_write(terminal, record);
    Phrase move = words_number(terminal->words, sgf_move_number(position));
    if (terminal_phase(terminal) == PHASE_PLAYING)
        say_with(terminal, "terminal.resumed", (Blanks){0, {"move", move.text}});
}

bool storage_open(Terminal *terminal, const char *path, const char *charset, Error *error) {
    SgfRecord record = {0};
    SgfProblems problems;
    if (!record_file_read_as(path, charset, &record, &problems, error))
        return false;
    SgfPosition position;
    bool opened = (sgf_replay_to_end(record.first_game, &position, &problems) ||
                   error_set(error, "out of memory")) &&
                  rules_check_square(&position.game.rules, error);
    if (opened) {
        adopt(terminal, &record, &position);
        set_text(&terminal->storage.saved_path, path);
    }
    for (int i = 0; i < problems.count; i++) {
        sgf_describe(&problems.at[i], &terminal->messages);
        buffer_append_char(&terminal->messages, '\n');
    }
    sgf_free(&record);
    return opened;
}

bool storage_resume(Terminal *terminal, Error *error) {
    Storage *storage = &terminal->storage;
    Buffer folder = {0}, path = {0};
    if (!folder_data_path(KEPT_FOLDER, &folder, error)) {
        buffer_free(&folder);
        return false;
    }
    folder_find_newest(buffer_text(&folder), ".sgf", &path);
    bool opened = path.length > 0
                      ? storage_open(terminal, path.bytes, NULL, error)
                      : error_set(error, "there is no game to resume in %s", buffer_text(&folder));
    if (storage->may_replace && storage->kept_path.length == 0)
        set_text(&storage->kept_path, buffer_text(&path));
    buffer_clear(&storage->saved_path);
    storage->may_replace = false;
    buffer_free(&folder);
    buffer_free(&path);
    return opened;
}
