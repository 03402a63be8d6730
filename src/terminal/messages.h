/* Each of these adds a line to the messages. */
#pragma once

#include "terminal/terminal.h"

void say_line(Terminal *terminal, const char *key);
void say_with(Terminal *terminal, const char *key, Blanks blanks);
void say_move(Terminal *terminal, int captured); /* the last one */
void say_refusal(Terminal *terminal, Verdict verdict);
void say_hint(Terminal *terminal, Point point);
void say_stones(Terminal *terminal, Colour colour);
void say_dead_stones(Terminal *terminal);

/* Marks the points too, and names them unless they are very many. */
void say_marked(Terminal *terminal, const bool *points);
