#include "study/marks.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "sgf/edit.h"
#include "sgf/info.h"
#include "sgf/points.h"

/* By Pen; then the marks that we keep but have no pen for. */
static const char *const PROPERTIES[] = {"TR", "SQ", "CR", "MA", "LB", "LB",
                                         "AR", "LN", "DD", "VW", "SL"};

/* Returns whether it was there. The point may lie within a rectangle, so the list is rewritten. */
static bool remove_shape(Study *study, const char *name, int size, Point point) {
    uint8_t marked[MAX_POINTS] = {0};
    sgf_mark_points(study->node, name, size, marked, true);
    if (!marked[point])
        return false;
    sgf_remove(study->node, name);
    for (int other = 0; other < size * size; other++)
        if (marked[other] && other != point)
            sgf_add_point(study->record, study->node, name, size, other, NULL);
    return true;
}

static const SgfValue *value_starting(const SgfNode *node, const char *name, const char *start) {
    const SgfValue *value = sgf_values(node, name);
    while (value && strncmp(value->text, start, strlen(start)) != 0)
        value = value->next;
    return value;
}

static bool remove_values(SgfNode *node, const char *name, const char *start) {
    bool found = false;
    for (const SgfValue *value; (value = value_starting(node, name, start)); found = true)
        sgf_remove_value(node, name, value);
    return found;
}

static bool has_label(const SgfNode *node, const char *text) {
    for (const SgfValue *value = sgf_values(node, "LB"); value; value = value->next) {
        const char *colon = strchr(value->text, ':');
        if (colon && strcmp(colon + 1, text) == 0)
            return true;
    }
    return false;
}

typedef struct {
    char text[16];
} Label;

/* After Z come AA, AB and so on. */
static Label label_at(Pen pen, int index) {
    enum { LETTERS = 26 };
    Label label = {0};
    if (pen == PEN_NUMBER)
        snprintf(label.text, sizeof label.text, "%d", index + 1);
    else if (index < LETTERS)
        label.text[0] = (char)('A' + index);
    else
        label = (Label){{(char)('A' + index / LETTERS - 1), (char)('A' + index % LETTERS)}};
    return label;
}

static Label unused_label(const SgfNode *node, Pen pen) {
    int index = 0;
    while (index < MAX_POINTS && has_label(node, label_at(pen, index).text))
        index++;
    return label_at(pen, index);
}

static void mark_point(Study *study, Pen pen, int size, Point point) {
    bool is_label = pen >= PEN_LETTER;
    bool rubs_out = remove_values(study->node, "LB", sgf_point_name(size, point).text) && is_label;
    for (Pen shape = PEN_TRIANGLE; shape < PEN_LETTER; shape++)
        rubs_out |= remove_shape(study, PROPERTIES[shape], size, point) && shape == pen;
    Label label = unused_label(study->node, pen);
    if (!rubs_out)
        sgf_add_point(study->record, study->node, PROPERTIES[pen], size, point,
                      is_label ? label.text : NULL);
}

static bool remove_stroke(SgfNode *node, Pen pen, int size, Point from, Point to) {
    Label pair;
    snprintf(pair.text, sizeof pair.text, "%s:%s", sgf_point_name(size, from).text,
             sgf_point_name(size, to).text);
    return remove_values(node, PROPERTIES[pen], pair.text);
}

static void join_points(Study *study, Pen pen, int size, Point from, Point to) {
    if (from == to || remove_stroke(study->node, pen, size, from, to) ||
        (pen == PEN_LINE && remove_stroke(study->node, pen, size, to, from)))
        return;
    sgf_add_point(study->record, study->node, PROPERTIES[pen], size, from,
                  sgf_point_name(size, to).text);
}

bool study_mark(Study *study, Pen pen, Point from, Point point) {
    SgfInfo info;
    sgf_info(study->record->first_game, &info);
    int size = info.rules.size;
    if (point < 0 || point >= size * size || from < 0 || from >= size * size)
        return true;
    if (!study_begin_edit(study))
        return false;
    if (pen >= PEN_ARROW)
        join_points(study, pen, size, from, point);
    else
        mark_point(study, pen, size, point);
    return study_end_edit(study);
}

bool study_clear_marks(Study *study) {
    if (!study_begin_edit(study))
        return false;
    for (int i = 0; i < COUNT_OF(PROPERTIES); i++)
        sgf_remove(study->node, PROPERTIES[i]);
    return study_end_edit(study);
}
