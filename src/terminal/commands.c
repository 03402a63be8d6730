#include "terminal/commands.h"

#include <string.h>

#include "base/utf8.h"
#include "play/marking.h"
#include "rules/diagram.h"
#include "system/program.h"
#include "terminal/actions.h"
#include "terminal/messages.h"
#include "terminal/storage.h"

static void show_count(Terminal *terminal) {
    terminal->shows_count = true;
    say_line(terminal, "terminal.counted");
}

static void show_board(Terminal *terminal) {
    diagram_append(&terminal->messages, &terminal->game.board);
    buffer_append_char(&terminal->messages, '\n');
}

static void list_stones(Terminal *terminal) {
    say_stones(terminal, BLACK);
    say_stones(terminal, WHITE);
    if (terminal_phase(terminal) == PHASE_MARKING)
        say_dead_stones(terminal);
}

static void show_help(Terminal *terminal) {
    for (const TerminalCommand *command = TERMINAL_COMMANDS; command->word; command++)
        buffer_printf(&terminal->messages, "%c, %s%s: %s\n", command->letter, command->word,
                      command->run ? "" : " [my.sgf]",
                      words_phrase(terminal->words, command->label, (Blanks){0}).text);
}

static void quit(Terminal *terminal) {
    terminal->has_quit = true;
}

static bool always(const Terminal *terminal) {
    (void)terminal;
    return true;
}

static bool never(const Terminal *terminal) {
    (void)terminal;
    return false;
}

static bool in_play(const Terminal *terminal) {
    return terminal_phase(terminal) == PHASE_PLAYING;
}

static bool with_coach(const Terminal *terminal) {
    return in_play(terminal) && !rules_is_capture_go(&terminal->game.rules);
}

static bool when_warned(const Terminal *terminal) {
    return terminal->to_confirm == CONFIRM_PASS;
}

static bool when_offered(const Terminal *terminal) {
    return terminal->offer_stands;
}

static bool in_marking(const Terminal *terminal) {
    return terminal_phase(terminal) == PHASE_MARKING;
}

static bool when_paused(const Terminal *terminal) {
    return in_marking(terminal) || terminal_computer_has_resigned(terminal);
}

static bool when_counted(const Terminal *terminal) {
    return marking_may_reopen(&terminal->game);
}

const TerminalCommand TERMINAL_COMMANDS[] = {
    {"pass", 'p', "game.pass", action_pass, PHASE_PLAYING, in_play},
    {"undo", 'u', "game.undo", action_undo, PHASE_OVER, always},
    {"hint", 'h', "terminal.hint", action_hint, PHASE_PLAYING, with_coach},
    {"count", 'c', "terminal.count", show_count, PHASE_OVER, in_play},
    {"finish", 'f', "play.finish", action_finish, PHASE_PLAYING, when_warned},
    {"accept", 'a', "game.accept", action_accept, PHASE_MARKING, in_marking},
    {"accept", 'a', "play.offer.accept", action_accept, PHASE_MARKING, when_offered},
    {"on", 'o', "game.playOn", action_play_on, PHASE_OVER, when_paused},
    {"mark", 'm', "terminal.mark", action_mark, PHASE_OVER, when_counted},
    {"resign", 'r', "game.resign", action_resign, PHASE_MARKING, in_play},
    {"save", 's', "terminal.save", NULL, PHASE_OVER, always},
    {"new", 'n', "play.newGame", action_new_game, PHASE_OVER, always},
    {"board", 'b', "terminal.board", show_board, PHASE_OVER, never},
    {"list", 'l', "terminal.list", list_stones, PHASE_OVER, never},
    {"help", '?', "terminal.help", show_help, PHASE_OVER, never},
    {"quit", 'q', "terminal.quit", quit, PHASE_OVER, always},
    {NULL},
};

/* Takes one character in lower case, and i with or without its dot as one letter. */
static uint32_t take_folded(const char **text) {
    uint32_t character = (unsigned char)**text;
    int width = utf8_decode(*text, strnlen(*text, 4), &character);
    *text += width > 0 ? width : 1;
    bool is_i = character == 'I' || character == U'İ' || character == U'ı';
    return is_i ? 'i' : character_lower(character);
}

static bool is_same_word(const char *a, const char *b) {
    while (*a && *b)
        if (take_folded(&a) != take_folded(&b))
            return false;
    return *a == *b;
}

static const TerminalCommand *find_command(const Terminal *terminal, const char *name) {
    for (const TerminalCommand *command = TERMINAL_COMMANDS; command->word; command++) {
        Phrase label = words_phrase(terminal->words, command->label, (Blanks){0});
        if (is_same_word(name, command->word) ||
            is_same_word(name, (char[]){command->letter, '\0'}) || is_same_word(name, label.text))
            return command;
    }
    return NULL;
}

static bool run_save(Terminal *terminal, char *line) {
    char *gap = line + strcspn(line, " \t"), after = *gap;
    *gap = '\0';
    const TerminalCommand *command = find_command(terminal, line);
    *gap = after;
    if (command && !command->run)
        storage_save(terminal, gap + strspn(gap, " \t"));
    return command && !command->run;
}

static void run_trimmed(Terminal *terminal, char *line) {
    if (run_save(terminal, line))
        return;
    const TerminalCommand *command = find_command(terminal, line);
    Point point = point_parse(terminal->game.rules.size, line);
    Phase phase = terminal_phase(terminal);
    if (!command && point == NO_POINT)
        say_with(terminal, "terminal.unknown", (Blanks){0, {"text", line}});
    else if (phase > (command ? command->last_phase : PHASE_MARKING))
        say_line(terminal,
                 phase == PHASE_OVER ? "game.refused.game-over" : "terminal.playHasStopped");
    else if (!command && phase == PHASE_MARKING)
        action_toggle_dead(terminal, point);
    else if (!command)
        action_play(terminal, point);
    else if (command->run)
        command->run(terminal);
    else
        storage_save(terminal, "");
}

void terminal_run_line(Terminal *terminal, const char *line) {
    line += strspn(line, " \t");
    size_t length = strlen(line);
    while (length > 0 && strchr(" \t\r", line[length - 1]))
        length--;
    Buffer trimmed = {0};
    buffer_append(&trimmed, line, length);
    terminal_clear_messages(terminal);
    if (trimmed.length > 0)
        run_trimmed(terminal, trimmed.bytes);
    buffer_free(&trimmed);
}
