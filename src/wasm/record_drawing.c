/* What a record draws on the board. */
#include <string.h>

#include "base/text.h"
#include "sgf/points.h"
#include "wasm/record.h"

/* More than a board could show apart. */
enum { MOST_STROKES = 1000 };

/* NULL if the point has none. */
static const char *label_on(const SgfValue *labels, int size, Point point) {
    PointName name = sgf_point_name(size, point);
    const char *text = NULL;
    for (const SgfValue *label = labels; label; label = label->next)
        if (strncmp(label->text, name.text, 2) == 0 && label->text[2] == ':')
            text = label->text + 3;
    return text;
}

static MarkupList markup_of(const SgfNode *node, int size) {
    static const char *const SHAPES[] = {[MARKUP_KIND_TRIANGLE] = "TR",
                                         [MARKUP_KIND_SQUARE] = "SQ",
                                         [MARKUP_KIND_RING] = "CR",
                                         [MARKUP_KIND_CROSS] = "MA"};
    uint8_t shapes[MAX_POINTS] = {0}; /* one more than the kind */
    for (int kind = 0; kind < COUNT_OF(SHAPES); kind++)
        sgf_mark_points(node, SHAPES[kind], size, shapes, kind + 1);
    MarkupList marks = {0};
    for (int point = 0; point < size * size; point++) {
        const char *text = label_on(sgf_values(node, "LB"), size, point);
        PageMarkupKind kind = text ? MARKUP_KIND_LABEL : shapes[point] - 1;
        if (text || shapes[point])
            APPEND(marks, (PageMarkup){.kind = kind, .point = point, .text = text});
    }
    return marks;
}

static StrokeList strokes_of(const SgfNode *node, int size) {
    static const char *const NAMES[] = {[STROKE_KIND_ARROW] = "AR", [STROKE_KIND_LINE] = "LN"};
    StrokeList strokes = {0};
    for (int kind = 0; kind < COUNT_OF(NAMES); kind++)
        for (const SgfValue *value = sgf_values(node, NAMES[kind]); value; value = value->next) {
            Point from, to;
            if (sgf_point_pair(value->text, size, &from, &to) && from != to &&
                strokes.count < MOST_STROKES)
                APPEND(strokes, (PageStroke){.kind = kind, .from = from, .to = to});
        }
    return strokes;
}

/* The list stands until a later node gives another, or an empty one. */
static PointList inherited_points(const SgfNode *node, const char *name, int size) {
    while (node->parent && !sgf_values(node, name))
        node = node->parent;
    uint8_t listed[MAX_POINTS] = {0};
    sgf_mark_points(node, name, size, listed, true);
    PointList points = {0};
    for (int point = 0; point < size * size; point++)
        if (listed[point])
            APPEND(points, point);
    return points;
}

PageDrawing record_drawing(const SgfNode *node, const Board *board) {
    int size = board->size;
    return (PageDrawing){.marks = markup_of(node, size),
                         .strokes = strokes_of(node, size),
                         .dimmed = inherited_points(node, "DD", size),
                         .view = inherited_points(node, "VW", size)};
}
