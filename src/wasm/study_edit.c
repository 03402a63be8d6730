/* Walking and editing a study. */
#include "study/edit.h"
#include "wasm/game.h"
#include "wasm/study.h"

void call_study_go(PageStudy *study, int id) {
    SgfNode *node = record_node(&study->record, id);
    if (node && sgf_root(node) == study->record.sgf.first_game)
        study_go(&study->state, node);
}

void call_study_step(PageStudy *study, int count) {
    study_step(&study->state, count);
}

void call_study_switch_line(PageStudy *study, int direction) {
    study_switch_line(&study->state, direction);
}

bool call_study_undo(PageStudy *study) {
    return study_undo(&study->state);
}

bool call_study_redo(PageStudy *study) {
    return study_redo(&study->state);
}

PageStudyPlay call_study_play(PageStudy *study, Colour first, PointList points) {
    Verdict verdict;
    bool fits = study_play(&study->state, first, points.at, points.count, &verdict);
    return (PageStudyPlay){.fits = fits, .refusal = page_refusal(verdict)};
}

bool call_study_set_stone(PageStudy *study, Point point, Colour colour) {
    return study_set_stone(&study->state, point, colour);
}

bool call_study_set_turn(PageStudy *study, Colour colour) {
    return study_set_turn(&study->state, colour);
}

bool call_study_set_comment(PageStudy *study, const char *text) {
    return study_set_comment(&study->state, text);
}

bool call_study_set_name(PageStudy *study, const char *text) {
    return study_set_name(&study->state, text);
}

bool call_study_set_komi(PageStudy *study, int komi) {
    return study_set_komi(&study->state, komi);
}

bool call_study_mark(PageStudy *study, Pen pen, Point from, Point point) {
    return study_mark(&study->state, pen, from, point);
}

bool call_study_clear_marks(PageStudy *study) {
    return study_clear_marks(&study->state);
}

bool call_study_promote(PageStudy *study) {
    return study_promote(&study->state);
}

bool call_study_delete(PageStudy *study) {
    return study_delete(&study->state);
}
