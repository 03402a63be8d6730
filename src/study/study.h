/* A record that is being walked and edited. Only its first game is studied.
 *
 * Undoing reads the record afresh, which changes the ids of its nodes. What lasts is a node's
 * place: its index in a walk over the game, parents first. */
#pragma once

#include "sgf/tree.h"
#include "study/history.h"

typedef struct {
    SgfRecord *record;
    SgfNode *node; /* where the reader stands */
    SgfNode *tip;  /* `node` or below it: going forward leads back here */
    History undo, redo;
    const SgfNode *typing; /* the last edit was to this node's comment */
} Study;

int study_place_of(const SgfNode *node);

/* `record` holds a game, and outlives the study. A place past the end is the main line's end. */
void study_init(Study *study, SgfRecord *record, int place);
void study_free(Study *study);

void study_go(Study *study, SgfNode *node);

/* Along the current line, as far as it goes; back if `count` is negative. */
void study_step(Study *study, int count);

/* To the nearest line above (-1) or below (1) that is as long. */
void study_switch_line(Study *study, int direction);

/* False if there is nothing to undo or redo, or no memory. */
bool study_undo(Study *study);
bool study_redo(Study *study);

/* Every edit lies between these. The first fails for want of memory, and then nothing may be
 * changed. The second fails if the record has grown past a limit, and takes the edit back. An edit
 * that changes nothing leaves nothing to undo. */
bool study_begin_edit(Study *study);
bool study_end_edit(Study *study);
