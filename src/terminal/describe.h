/* Puts the game into the player's words. */
#pragma once

#include "terminal/terminal.h"

/* A short string without blanks. */
Phrase phrase_of(const Terminal *terminal, const char *key);

/* A key such as "game.turn.black". */
Phrase key_for(const char *start, const char *end);

/* A point that a newcomer might type. */
PointName example_point(const Terminal *terminal);

Phrase name_colour(const Terminal *terminal, Colour colour);

/* The computer's level as --level takes it: its name, or else its rung's number. */
Phrase level_word(const Terminal *terminal);

/* "You", or the computer's level; "" for a friend. */
Phrase name_player(const Terminal *terminal, Colour colour);

/* The size, and the options that need saying. */
void describe_rules(const Terminal *terminal, Buffer *out);

/* Whose turn it is, or who has won and how. */
void describe_state(const Terminal *terminal, Buffer *out);

enum { MAX_SCORE_PARTS = MAX_COUNT_PARTS + 1 };

typedef struct {
    Phrase label;
    Phrase points[COLOURS]; /* "" for a side that has no such part */
} ScorePart;

/* The parts of the count as the board stands, and last their total; returns how many. None unless
 * terminal_shows_count. */
int describe_count(const Terminal *terminal, ScorePart *described);
