#include "terminal/orders.h"

#include <string.h>

#include "base/utf8.h"
#include "rules/diagram.h"
#include "system/program.h"
#include "terminal/storage.h"
#include "terminal/telling.h"

static void show_count(Sitting *sitting) {
    sitting->shows_count = true;
    tell(sitting, "terminal.counted");
}

static void show_board(Sitting *sitting) {
    diagram_append(&sitting->news, &sitting->game.board);
    buffer_append_char(&sitting->news, '\n');
}

static void list_stones(Sitting *sitting) {
    tell_stones(sitting, BLACK);
    tell_stones(sitting, WHITE);
}

static void show_help(Sitting *sitting) {
    for (const Order *order = ORDERS; order->word; order++)
        buffer_printf(&sitting->news, "%c, %s%s: %s\n", order->letter, order->word,
                      order->run ? "" : " [my.sgf]",
                      words_phrase(sitting->words, order->label, (Blanks){0}).text);
}

static void quit(Sitting *sitting) {
    sitting->has_quit = true;
}

const Order ORDERS[] = {
    {"pass", 'p', SHOWN_IN_PLAY, "game.pass", sitting_pass},
    {"undo", 'u', SHOWN_ALWAYS, "game.undo", sitting_undo},
    {"hint", 'h', SHOWN_IN_PLAY, "terminal.hint", sitting_hint},
    {"count", 'c', SHOWN_IN_PLAY, "terminal.count", show_count},
    {"finish", 'f', SHOWN_WHEN_OFFERED, "play.finish", sitting_finish},
    {"accept", 'a', SHOWN_WHEN_OFFERED, "play.offer.accept", sitting_accept},
    {"resign", 'r', SHOWN_IN_PLAY, "game.resign", sitting_resign},
    {"save", 's', SHOWN_ALWAYS, "terminal.save", NULL},
    {"new", 'n', SHOWN_ALWAYS, "play.newGame", sitting_new_game},
    {"board", 'b', SHOWN_IN_LINES, "terminal.board", show_board},
    {"list", 'l', SHOWN_IN_LINES, "terminal.list", list_stones},
    {"help", '?', SHOWN_IN_LINES, "terminal.help", show_help},
    {"quit", 'q', SHOWN_ALWAYS, "terminal.quit", quit},
    {NULL},
};

bool order_has_button(const Sitting *sitting, const Order *order) {
    if (order->shown == SHOWN_WHEN_OFFERED)
        return order->run == sitting_accept ? sitting->offer_stands : sitting->doubt == DOUBT_PASS;
    return order->shown == SHOWN_ALWAYS ||
           (order->shown == SHOWN_IN_PLAY && !sitting_is_over(sitting));
}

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

static const Order *find_order(const Sitting *sitting, const char *name) {
    for (const Order *order = ORDERS; order->word; order++) {
        Phrase label = words_phrase(sitting->words, order->label, (Blanks){0});
        if (is_same_word(name, order->word) || is_same_word(name, (char[]){order->letter, '\0'}) ||
            is_same_word(name, label.text))
            return order;
    }
    return NULL;
}

static bool obey_save(Sitting *sitting, char *line) {
    char *gap = line + strcspn(line, " \t"), after = *gap;
    *gap = '\0';
    const Order *order = find_order(sitting, line);
    *gap = after;
    if (order && !order->run)
        storage_save(sitting, gap + strspn(gap, " \t"));
    return order && !order->run;
}

static void obey_trimmed(Sitting *sitting, char *line) {
    if (obey_save(sitting, line))
        return;
    const Order *order = find_order(sitting, line);
    Point point = point_parse(sitting->game.rules.size, line);
    bool needs_play = !order || order->shown == SHOWN_WHEN_OFFERED ||
                      (order->shown == SHOWN_IN_PLAY && order->run != show_count);
    if (!order && point == NO_POINT)
        tell_with(sitting, "terminal.unknown", (Blanks){0, {"text", line}});
    else if (needs_play && sitting_is_over(sitting))
        tell(sitting, "game.refused.game-over");
    else if (!order)
        sitting_play(sitting, point);
    else if (order->run)
        order->run(sitting);
    else
        storage_save(sitting, "");
}

void order_obey(Sitting *sitting, const char *line) {
    line += strspn(line, " \t");
    size_t length = strlen(line);
    while (length > 0 && strchr(" \t\r", line[length - 1]))
        length--;
    Buffer trimmed = {0};
    buffer_append(&trimmed, line, length);
    sitting_clear(sitting);
    if (trimmed.length > 0)
        obey_trimmed(sitting, trimmed.bytes);
    buffer_free(&trimmed);
}
