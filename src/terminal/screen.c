#include "terminal/screen.h"

#include <curses.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "system/system.h"
#include "terminal/actions.h"
#include "terminal/describe.h"
#include "terminal/device.h"
#include "terminal/messages.h"
#include "terminal/panel.h"

enum { ESCAPE = 27, DELETE = 127, MOST_TYPED_BYTES = 1024 };
#define CONTROL(letter) ((letter)&0x1F)

/* The end of what is typed, if it is too long for the row. */
static void paint_prompt(const View *view, int row) {
    const char *typed = buffer_text(&view->typed);
    size_t room = COLS > 4 ? COLS - 4 : 0;
    while (strlen(typed) > room || (*typed & 0xC0) == 0x80)
        typed++;
    mvaddstr(row < LINES ? row : LINES - 1, 0, "> ");
    paint_text(typed, strlen(typed));
}

static void paint_all(const Terminal *terminal, View *view) {
    view->layout = layout_for(terminal->game.rules.size, LINES, COLS);
    view->button_count = 0;
    erase();
    int prompt_row = LINES;
    if (view->layout.fits) {
        paint_board(terminal, view);
        prompt_row = paint_panel(terminal, view) + 1;
    } else {
        Phrase request = words_phrase(terminal->words, "terminal.tooSmall", (Blanks){0});
        paint_text(request.text, strlen(request.text));
    }
    paint_prompt(view, prompt_row);
    refresh();
}

static void run_line(Terminal *terminal, View *view, const char *line) {
    terminal_run_line(terminal, line);
    buffer_clear(&view->typed);
    if (terminal->suggestion != NO_POINT)
        view->cursor = terminal->suggestion;
}

static void play_at_cursor(Terminal *terminal, View *view) {
    PointName name = point_name(terminal->game.rules.size, view->cursor);
    if (view->layout.fits)
        run_line(terminal, view, name.text);
}

static void take_click(Terminal *terminal, View *view) {
    /* A quick click's press and release arrive as one key, the release first. */
    MEVENT event;
    do {
        if (getmouse(&event) != OK)
            return;
    } while (!(event.bstate & BUTTON1_PRESSED));
    Point point = layout_point_at(&view->layout, event.y, event.x);
    if (point != NO_POINT) {
        view->cursor = point;
        play_at_cursor(terminal, view);
    }
    for (int i = 0; i < view->button_count; i++)
        if (box_holds(view->buttons[i].box, event.y, event.x))
            run_line(terminal, view, view->buttons[i].command->word);
}

static void move_cursor(View *view, int down, int across) {
    int size = view->layout.size;
    int row = view->cursor / size + down, column = view->cursor % size + across;
    if (row >= 0 && row < size && column >= 0 && column < size)
        view->cursor = point_at(size, row, column);
    buffer_clear(&view->typed);
}

static void erase_character(Buffer *typed) {
    for (bool is_whole = false; typed->length > 0 && !is_whole;) {
        is_whole = (typed->bytes[--typed->length] & 0xC0) != 0x80;
        typed->bytes[typed->length] = '\0';
    }
}

static void take_character(Terminal *terminal, View *view, wint_t character) {
    Buffer *typed = &view->typed;
    bool is_enter = character == '\n' || character == '\r';
    if (typed->length == 0 && (is_enter || character == ' '))
        play_at_cursor(terminal, view);
    else if (is_enter)
        run_line(terminal, view, typed->bytes);
    else if (character == DELETE || character == '\b')
        erase_character(typed);
    else if (character == ESCAPE || character == CONTROL('U'))
        buffer_clear(typed);
    else if (character == CONTROL('D'))
        terminal->has_quit = true;
    else if (character == CONTROL('L'))
        clearok(curscr, TRUE);
    else if (!character_is_control(character) && typed->length < MOST_TYPED_BYTES)
        utf8_append(typed, character);
    Point named = point_parse(view->layout.size, buffer_text(typed));
    if (named >= 0)
        view->cursor = named;
}

static void take_input(Terminal *terminal, View *view) {
    wint_t key;
    errno = 0;
    int kind = get_wch(&key);
    if (kind == ERR)
        terminal->has_quit = errno != EINTR && errno != EILSEQ; /* the terminal has gone */
    else if (kind == OK)
        take_character(terminal, view, key);
    else if (key == KEY_ENTER || key == KEY_BACKSPACE)
        take_character(terminal, view, key == KEY_ENTER ? '\n' : '\b');
    else if (key == KEY_MOUSE)
        take_click(terminal, view);
    else if (key == KEY_UP || key == KEY_DOWN || key == KEY_LEFT || key == KEY_RIGHT)
        move_cursor(view, (key == KEY_DOWN) - (key == KEY_UP),
                    (key == KEY_RIGHT) - (key == KEY_LEFT));
}

/* An instant reply would appear together with the player's own stone, and be missed. A key stops
 * a game that is being finished. */
static void let_computer_move(Terminal *terminal) {
    static const double LEAST_SECONDS = 0.25;
    double start = seconds_now();
    if (terminal->is_finishing) {
        terminal_clear_messages(terminal);
        say_line(terminal, "play.finishing");
    }
    action_computer_move(terminal);
    double pause = LEAST_SECONDS - (seconds_now() - start);
    int milliseconds = pause > 0 ? (int)(1000 * pause) : 0;
    if (!terminal->is_finishing) {
        napms(milliseconds);
        return;
    }
    timeout(milliseconds);
    int key = getch();
    terminal->is_finishing = key == ERR || key == KEY_RESIZE || key == KEY_MOUSE;
    timeout(-1);
}

static SCREEN *open_screen(void) {
    SCREEN *screen = device_has_screen() ? newterm(NULL, stdout, stdin) : NULL;
    if (!screen)
        return NULL;
    cbreak();
    noecho();
    keypad(stdscr, TRUE);
    set_escdelay(100);
    mousemask(BUTTON1_PRESSED | BUTTON1_RELEASED, NULL);
    mouseinterval(0);
    return screen;
}

bool screen_run(Terminal *terminal, bool is_ascii) {
    SCREEN *screen = open_screen();
    if (!screen)
        return false;
    const char *no_colour = getenv("NO_COLOR");
    PointName centre = example_point(terminal);
    View view = {.is_ascii = is_ascii,
                 .has_colour = !(no_colour && no_colour[0]) && paint_prepare_colours(),
                 .cursor = point_parse(terminal->game.rules.size, centre.text)};
    if (terminal_phase(terminal) == PHASE_PLAYING)
        say_with(terminal, "terminal.welcome.screen", (Blanks){0, {"at", centre.text}});
    while (!terminal->has_quit) {
        paint_all(terminal, &view);
        if (terminal_awaits_computer(terminal))
            let_computer_move(terminal);
        else
            take_input(terminal, &view);
    }
    endwin();
    delscreen(screen);
    buffer_free(&view.typed);
    return true;
}
