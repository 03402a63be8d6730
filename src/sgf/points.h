/* SGF's names for points: "aa" is the top left corner, and the column comes first. */
#pragma once

#include "rules/game.h"
#include "sgf/tree.h"

/* "" for PASS. */
PointName sgf_point_name(int size, Point point);

/* The node's move: its colour is EMPTY if there is none, and its point NO_POINT if that is not on
 * the board. */
Move sgf_move(const SgfNode *node, int size);

/* Reads "aa:cc", or "aa" as both. False if it is neither, or not on the board. */
bool sgf_point_pair(const char *text, int size, Point *from, Point *to);

/* Sets to `mark` each of the `points` that the property lists, rectangles included. False if a
 * value is not on the board. */
bool sgf_mark_points(const SgfNode *node, const char *name, int size, uint8_t *points,
                     uint8_t mark);

/* The same for the node's setup, AE, AB and AW, each with its Colour. */
bool sgf_mark_setup(const SgfNode *node, int size, uint8_t *stones);

/* Adds a value such as "dd", or with a `label` "dd:A". */
void sgf_add_point(SgfRecord *record, SgfNode *node, const char *name, int size, Point point,
                   const char *label);

/* The child of `parent` that holds `move`: an old one, or else a new last variation. */
SgfNode *sgf_add_move(SgfRecord *record, SgfNode *parent, int size, Move move);
