/* Inside formats: the SGF game that a server's record is turning into. */
#pragma once

#include "formats/lines.h"
#include "rules/game.h"
#include "sgf/problem.h"
#include "sgf/tree.h"

typedef struct {
    SgfRecord *record;
    SgfProblems *problems;
    SgfNode *root, *last; /* of the main line */
    int size, moves;
    Colour to_move;
    uint8_t start[MAX_POINTS]; /* the stones that are set up */
} Draft;

/* Adds a game on 19x19 to the record. */
Draft draft_begin(SgfRecord *record, SgfProblems *problems);

void draft_warn(const Draft *draft, const Lines *place, SgfFault fault);

/* These write the root's properties, unless there is nothing to say. */
void draft_set(Draft *draft, const char *name, Span text);
void draft_set_player(Draft *draft, Colour colour, Span name, Span rank);
void draft_set_date(Draft *draft, Span text); /* year, month and day, whatever parts them */
void draft_set_size(Draft *draft, int size);
void draft_set_komi(Draft *draft, double komi);

/* `how` is as in RE: "R", "T", "F", or "" if that is not known. */
void draft_set_winner(Draft *draft, Colour winner, const char *how);
void draft_set_margin(Draft *draft, Colour winner, double points);

/* For the Korean servers, which do not say: their own rules, unless the komi is China's. */
void draft_set_korean_komi(Draft *draft, double komi);

/* HA alone; and HA with its stones on the fixed points, which is false if there are none. */
void draft_set_handicap(Draft *draft, int stones);
bool draft_place_handicap(Draft *draft, int stones);

/* From 0 at the top left; NO_POINT if that is not on the board. */
Point draft_point(const Draft *draft, int column, int row);

void draft_set_up(Draft *draft, Move stone);

/* Adds to the main line. A move at NO_POINT is kept, for the replay to report. */
void draft_play(Draft *draft, Move move);

/* The main line's node after `number` moves, while the game has no variations; or NULL. */
SgfNode *draft_node_after(const Draft *draft, int number);

/* Adds the text to the node's comment. False if `node` is NULL, or has no room for more. */
bool draft_comment(Draft *draft, SgfNode *node, Span text);
