/* Draws the board with curses. */
#pragma once

#include "terminal/commands.h"
#include "terminal/layout.h"

enum { MAX_BUTTONS = 16 };

typedef struct {
    Box box;
    const TerminalCommand *command;
} Button;

typedef struct {
    bool is_ascii, has_colour;
    Point cursor;
    Buffer typed;
    /* As last painted. */
    Layout layout;
    Button buttons[MAX_BUTTONS];
    int button_count;
} View;

typedef enum { INK_PLAIN, INK_GRID, INK_BLACK, INK_WHITE, INK_MARK, INK_CURSOR } Ink;

/* Sets up the inks; false if the terminal has no colours. */
bool paint_prepare_colours(void);

void paint_board(const Terminal *terminal, const View *view);

/* Writes UTF-8 at the cursor. */
void paint_text(const char *text, size_t length);

/* A stone as the board shows it. */
void paint_stone(const View *view, Colour colour);
