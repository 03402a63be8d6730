#include "terminal/panel.h"

#include <curses.h>
#include <string.h>

#include "terminal/describe.h"

/* Text flows down a box, and what does not fit is left out. */
typedef struct {
    Box box;
    int row;
    bool only_measures;
} Flow;

/* In columns: each letter of our languages takes one. */
static int width_of(const char *text, size_t length) {
    int width = 0;
    for (size_t i = 0; i < length; i++)
        width += (text[i] & 0xC0) != 0x80;
    return width;
}

/* How many bytes make the first row: up to a newline, or the last space that fits. */
static size_t fitting_length(const char *text, int width) {
    size_t length = 0, last_space = 0;
    for (; text[length] && text[length] != '\n'; length++) {
        if (text[length] == ' ')
            last_space = length;
        if (width_of(text, length + 1) > width)
            return last_space > 0 ? last_space : length;
    }
    return length;
}

static bool start_row(Flow *flow) {
    int row = flow->row++;
    return !flow->only_measures && row >= 0 && row < flow->box.height &&
           move(flow->box.top + row, flow->box.left) == OK;
}

static void flow_text(Flow *flow, const char *text, attr_t style) {
    attr_on(style, NULL);
    while (*text) {
        size_t length = fitting_length(text, flow->box.width);
        if (start_row(flow))
            paint_text(text, length);
        text += length + (text[length] == ' ' || text[length] == '\n');
    }
    attr_off(style, NULL);
}

static void paint_clipped(const char *text, int width) {
    paint_text(text, fitting_length(text, width));
}

static void flow_player(Flow *flow, const Terminal *terminal, const View *view, Colour colour) {
    enum { STONE_WIDTH = 2 };
    if (!start_row(flow))
        return;
    Phrase name = name_player(terminal, colour);
    if (!name.text[0])
        name = name_colour(terminal, colour);
    Phrase captures =
        words_phrase(terminal->words, "game.captures", (Blanks){terminal->game.captures[colour]});
    int width = width_of(captures.text, strlen(captures.text));
    paint_stone(view, colour);
    addch(' ');
    paint_clipped(name.text, flow->box.width - STONE_WIDTH - width - 1);
    move(getcury(stdscr), flow->box.left + flow->box.width - width);
    paint_clipped(captures.text, width);
}

static void append_cell(Buffer *row, const char *text, int width, bool is_label) {
    int padding = width - width_of(text, strlen(text));
    buffer_printf(row, "%*s%s%*s", is_label ? 0 : padding, "", text, is_label ? padding : 0, "");
}

static void flow_count(Flow *flow, const Terminal *terminal) {
    enum { LABEL_WIDTH = 12, NUMBER_WIDTH = 8 };
    ScorePart rows[1 + MAX_SCORE_PARTS] = {
        {{""}, {{""}, name_colour(terminal, BLACK), name_colour(terminal, WHITE)}}};
    int parts = describe_count(terminal, rows + 1);
    Buffer row = {0};
    for (int i = 0; i <= parts && parts > 0; i++) {
        buffer_clear(&row);
        append_cell(&row, rows[i].label.text, LABEL_WIDTH, true);
        for (Colour colour = BLACK; colour <= WHITE; colour++)
            append_cell(&row, rows[i].points[colour].text, NUMBER_WIDTH, false);
        flow_text(flow, buffer_text(&row), i == parts ? A_BOLD : A_NORMAL);
    }
    buffer_free(&row);
}

static void flow_buttons(Flow *flow, const Terminal *terminal, View *view) {
    int used = flow->box.width;
    view->button_count = 0;
    for (const TerminalCommand *command = TERMINAL_COMMANDS; command->word; command++) {
        if (!command->has_button(terminal))
            continue;
        Phrase label = words_phrase(terminal->words, command->label, (Blanks){0});
        int width = 2 + width_of(label.text, strlen(label.text));
        if (used + width > flow->box.width)
            used = 0, flow->row++;
        Box box = {flow->box.top + flow->row - 1, flow->box.left + used, 1, width};
        view->buttons[view->button_count++] = (Button){box, command};
        used += width + 2;
        if (flow->only_measures)
            continue;
        mvaddch(box.top, box.left, (chtype)command->letter | A_REVERSE);
        addch(' ');
        paint_clipped(label.text, width);
    }
}

static void flow_heading(Flow *flow, const Terminal *terminal, const View *view) {
    Buffer rules = {0};
    describe_rules(terminal, &rules);
    flow_text(flow, buffer_text(&rules), A_NORMAL);
    buffer_free(&rules);
    flow_player(flow, terminal, view, BLACK);
    flow_player(flow, terminal, view, WHITE);
    flow->row++;
}

static void flow_messages(Flow *flow, const Terminal *terminal) {
    flow_text(flow, buffer_text(&terminal->messages), A_NORMAL);
    flow_count(flow, terminal);
    Buffer state = {0};
    describe_state(terminal, &state);
    flow_text(flow, buffer_text(&state), A_BOLD);
    buffer_free(&state);
}

/* The buttons keep to the bottom. If the rest is too long, its beginning scrolls away. */
int paint_panel(const Terminal *terminal, View *view) {
    Box box = view->layout.panel, board = view->layout.board;
    Flow buttons = {box, 0, true}, text = buttons;
    flow_buttons(&buttons, terminal, view);
    flow_heading(&text, terminal, view);
    flow_messages(&text, terminal);

    int wanted = text.row + 1 + buttons.row;
    if (box.top == board.top && wanted < board.height)
        wanted = board.height;
    if (wanted < box.height)
        box.height = wanted;
    buttons = (Flow){box, box.height - buttons.row};
    box.height = buttons.row;
    text = (Flow){box, text.row > box.height ? box.height - text.row : 0};
    flow_buttons(&buttons, terminal, view);
    flow_heading(&text, terminal, view);
    flow_messages(&text, terminal);
    return buttons.box.top + buttons.box.height;
}
