/* Puts the game into the player's words. */
#pragma once

#include "terminal/sitting.h"

/* Each adds a line to the sitting's news. */
void tell(Sitting *sitting, const char *key);
void tell_with(Sitting *sitting, const char *key, Blanks blanks);
void tell_move(Sitting *sitting, int captured); /* the last one */
void tell_refusal(Sitting *sitting, Verdict verdict);
void tell_hint(Sitting *sitting, Point point);
void tell_stones(Sitting *sitting, Colour colour);

/* Marks the points too, and names them unless they are very many. */
void tell_marked(Sitting *sitting, const bool *points);

/* A point that a newcomer might type. */
PointName example_point(const Sitting *sitting);

Phrase name_colour(const Sitting *sitting, Colour colour);

/* The computer's level as --level takes it: its name, or else its rung's number. */
Phrase level_word(const Sitting *sitting);

/* "You", or the computer's level; "" for a friend. */
Phrase name_player(const Sitting *sitting, Colour colour);

/* The size, komi, handicap and counting. */
void describe_rules(const Sitting *sitting, Buffer *out);

/* Whose turn it is, or who has won and how. */
void describe_state(const Sitting *sitting, Buffer *out);

enum { MAX_SCORE_PARTS = 5 };

typedef struct {
    Phrase label;
    Phrase points[COLOURS]; /* "" for a side that has no such part */
} ScorePart;

/* The parts of the count as the board stands, and last their total; returns how many. None unless
 * it was asked for or ended the game. */
int describe_count(const Sitting *sitting, ScorePart *parts);
