/* Marking up the node where a study's reader stands. Each call is an edit, as in edit.h. */
#pragma once

#include "rules/point.h"
#include "study/study.h"

typedef enum {
    PEN_TRIANGLE,
    PEN_SQUARE,
    PEN_RING,
    PEN_CROSS,
    PEN_LETTER, /* the first that is unused */
    PEN_NUMBER,
    PEN_ARROW, /* these two join two points */
    PEN_LINE,
} Pen;

/* A point has one mark, so this replaces any other. If the pen's own mark is there, it is rubbed
 * out. `from` counts only for an arrow or a line. */
bool study_mark(Study *study, Pen pen, Point from, Point point);

bool study_clear_marks(Study *study);
