#include "study/study.h"

#include <stdint.h>
#include <string.h>

#include "sgf/parse.h"
#include "sgf/write.h"

int study_place_of(const SgfNode *node) {
    const SgfNode *walked = node;
    while (walked->parent)
        walked = walked->parent;
    int place = 0;
    for (; walked != node; walked = sgf_walk(walked))
        place++;
    return place;
}

static void stand_at(Study *study, int place) {
    SgfNode *root = study->record->first_game, *node = root;
    for (; node && place > 0; place--)
        node = sgf_walk(node);
    study->node = study->tip = node ? node : sgf_line_end(root);
    study->typing = NULL;
}

void study_init(Study *study, SgfRecord *record, int place) {
    memset(study, 0, sizeof *study);
    study->record = record;
    stand_at(study, place);
}

void study_free(Study *study) {
    history_clear(&study->undo);
    history_clear(&study->redo);
}

static int depth_of(const SgfNode *node) {
    int depth = 0;
    for (; node->parent; node = node->parent)
        depth++;
    return depth;
}

void study_go(Study *study, SgfNode *node) {
    const SgfNode *above = study->tip;
    while (above && above != node)
        above = above->parent;
    if (!above)
        study->tip = node;
    study->node = node;
    study->typing = NULL;
}

void study_step(Study *study, int count) {
    SgfNode *node = sgf_line_end(study->tip);
    int below = depth_of(node) - depth_of(study->node);
    for (int64_t up = (int64_t)below - count; up > 0 && node->parent; up--)
        node = node->parent;
    study_go(study, node);
}

void study_switch_line(Study *study, int direction) {
    int wanted = depth_of(study->node), depth = 0;
    SgfNode *before = NULL;
    for (SgfNode *next, *node = study->record->first_game; node; node = next) {
        if (depth == wanted) {
            if (before && (direction > 0 ? before : node) == study->node) {
                study_go(study, direction > 0 ? node : before);
                return;
            }
            before = node;
        }
        next = sgf_walk(node);
        depth++;
        for (const SgfNode *left = node; next && left != next->parent; left = left->parent)
            depth--;
    }
}

/* Changes nothing if it fails. */
static bool restore(Study *study, const Snapshot *snapshot) {
    SgfRecord record = {0};
    SgfProblems problems = {0};
    if (!sgf_parse(buffer_text(&snapshot->text), snapshot->text.length, &record, &problems))
        return false;
    sgf_free(study->record);
    *study->record = record;
    stand_at(study, snapshot->place);
    return true;
}

static bool travel(Study *study, History *from, History *to) {
    if (from->count == 0)
        return false;
    const Snapshot *there = &from->at[from->count - 1];
    Snapshot here = {.place = there->other_place, .other_place = there->place};
    if (!sgf_write(study->record, &here.text) || !restore(study, there)) {
        buffer_free(&here.text);
        return false;
    }
    Snapshot spent = history_pop(from);
    buffer_free(&spent.text);
    history_push(to, here);
    return true;
}

bool study_undo(Study *study) {
    return travel(study, &study->undo, &study->redo);
}

bool study_redo(Study *study) {
    return travel(study, &study->redo, &study->undo);
}

bool study_begin_edit(Study *study) {
    Snapshot before = {.place = study_place_of(study->node)};
    if (!sgf_write(study->record, &before.text)) {
        buffer_free(&before.text);
        return false;
    }
    history_push(&study->undo, before);
    study->typing = NULL;
    return true;
}

bool study_end_edit(Study *study) {
    Snapshot before = history_pop(&study->undo);
    Buffer after = {0};
    bool fits = sgf_write(study->record, &after) && after.length <= SGF_MAX_BYTES;
    if (!fits)
        restore(study, &before);
    if (fits && strcmp(buffer_text(&before.text), buffer_text(&after)) != 0) {
        before.other_place = study_place_of(study->node);
        history_push(&study->undo, before);
        history_clear(&study->redo);
    } else {
        buffer_free(&before.text);
    }
    buffer_free(&after);
    return fits;
}
