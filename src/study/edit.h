/* Changes to a study, at the node where its reader stands. Each is one step to undo, and is false,
 * changing nothing, if memory or one of the record's limits runs out. */
#pragma once

#include "rules/game.h"
#include "study/study.h"

/* Plays in turn, following the moves that the record has and adding the others. It stops before a
 * move that the rules refuse, and `verdict` says why. If it is not the turn of `first`, a
 * node of its own gives it the turn. */
bool study_play(Study *study, Colour first, const Point *points, int count, Verdict *verdict);

/* Sets up a stone, or with EMPTY takes one off. So does setting up the stone that is there.
 * SGF keeps these apart from moves, so after a move these two go to a node of their own. */
bool study_set_stone(Study *study, Point point, Colour colour);
bool study_set_turn(Study *study, Colour colour);

/* Edits of one comment, with nothing else between them, are one step. */
bool study_set_comment(Study *study, const char *text);

bool study_set_name(Study *study, const char *text);
bool study_set_komi(Study *study, int halves);

/* Makes the line through the node the main line. */
bool study_promote(Study *study);

/* Takes out the node with all that follows it; at the root, only what follows. */
bool study_delete(Study *study);
