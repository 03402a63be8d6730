#include "sgf/points.h"

#include <string.h>

#include "base/buffer.h"

PointName sgf_point_name(int size, Point point) {
    if (point == PASS)
        return (PointName){""};
    return (PointName){{(char)('a' + point % size), (char)('a' + point / size)}};
}

/* Reads two characters. */
static Point read_point(const char *text, int size) {
    int column = text[0] - 'a', row = text[1] - 'a';
    bool on_board = column >= 0 && column < size && row >= 0 && row < size;
    return on_board ? point_at(size, row, column) : NO_POINT;
}

Move sgf_move(const SgfNode *node, int size) {
    const SgfValue *black = sgf_values(node, "B"), *value = black ? black : sgf_values(node, "W");
    if (!value)
        return (Move){EMPTY, NO_POINT};
    Move move = {black ? BLACK : WHITE, PASS};
    if (value->text[0])
        move.point = strlen(value->text) == 2 ? read_point(value->text, size) : NO_POINT;
    return move;
}

bool sgf_point_pair(const char *text, int size, Point *from, Point *to) {
    size_t length = strlen(text);
    if (length != 2 && (length != 5 || text[2] != ':'))
        return false;
    *from = read_point(text, size), *to = read_point(text + length - 2, size);
    return *from != NO_POINT && *to != NO_POINT;
}

static bool mark_rectangle(const char *text, int size, uint8_t *points, uint8_t mark) {
    Point from, to;
    if (!sgf_point_pair(text, size, &from, &to))
        return text[0] == '\0';
    int down = from / size <= to / size ? 1 : -1, across = from % size <= to % size ? 1 : -1;
    for (int row = from / size; row != to / size + down; row += down)
        for (int column = from % size; column != to % size + across; column += across)
            points[point_at(size, row, column)] = mark;
    return true;
}

bool sgf_mark_points(const SgfNode *node, const char *name, int size, uint8_t *points,
                     uint8_t mark) {
    bool all_read = true;
    for (const SgfValue *value = sgf_values(node, name); value; value = value->next)
        all_read &= mark_rectangle(value->text, size, points, mark);
    return all_read;
}

bool sgf_mark_setup(const SgfNode *node, int size, uint8_t *stones) {
    static const char *const NAMES[COLOURS] = {"AE", "AB", "AW"};
    bool all_read = true;
    for (int colour = EMPTY; colour < COLOURS; colour++)
        all_read &= sgf_mark_points(node, NAMES[colour], size, stones, colour);
    return all_read;
}

void sgf_add_point(SgfRecord *record, SgfNode *node, const char *name, int size, Point point,
                   const char *label) {
    PointName where = sgf_point_name(size, point);
    Buffer value = {0};
    buffer_append_text(&value, where.text);
    if (label)
        buffer_printf(&value, ":%s", label);
    sgf_add(record, value.failed ? NULL : node, name, buffer_text(&value));
    buffer_free(&value);
}

SgfNode *sgf_add_move(SgfRecord *record, SgfNode *parent, int size, Move move) {
    for (SgfNode *child = parent ? parent->child : NULL; child; child = child->sibling) {
        Move old = sgf_move(child, size);
        if (old.colour == move.colour && old.point == move.point)
            return child;
    }
    SgfNode *node = sgf_add_node(record, parent);
    sgf_add_point(record, node, move.colour == BLACK ? "B" : "W", size, move.point, NULL);
    return node;
}
