/* What the page shows of the open record: a game as a whole, and one node of it. */
#include <string.h>

#include "base/text.h"
#include "review/report.h"
#include "review/variation.h"
#include "sgf/info.h"
#include "sgf/parse.h"
#include "sgf/points.h"
#include "wasm/bridge.h"
#include "wasm/game.h"
#include "wasm/record.h"

void reply_rules(const Rules *rules) {
    JsonWriter *json = reply();
    write_object_start(json, "rules");
    write_int(json, "size", rules->size);
    write_number(json, "komi", rules->komi_halves / 2.0, 1);
    write_int(json, "handicap", rules->handicap);
    write_string(json, "counting", COUNTING_NAMES[rules->counting]);
    write_bool(json, "agreeDead", rules->agree_dead);
    write_bool(json, "firstCapture", rules->first_capture);
    write_object_end(json);
}

static void reply_sides(const char *key, const char *const texts[COLOURS]) {
    write_object_start(reply(), key);
    write_string(reply(), "black", texts[BLACK]);
    write_string(reply(), "white", texts[WHITE]);
    write_object_end(reply());
}

static void reply_info(const SgfNode *root) {
    JsonWriter *json = reply();
    SgfInfo info;
    sgf_info(root, &info);
    reply_sides("players", info.player);
    reply_sides("ranks", info.rank);
    write_string(json, "name", info.name);
    write_string(json, "event", info.event);
    write_string(json, "place", info.place);
    write_string(json, "date", info.date);
    write_string(json, "result", info.result);
    write_string(json, "rulesName", info.rules_name);
    reply_rules(&info.rules);
    reply_outcome(info.outcome);
}

/* How many games a text holds, and what its first one says. The open record stays open. */
WASM_EXPORT(record_inspect, const char *text, size_t length) {
    SgfRecord record = {0};
    SgfProblems problems = {0};
    int games = 0;
    write_object_start(reply(), NULL);
    if (sgf_parse(text, length, &record, &problems))
        reply_info(record.first_game);
    for (const SgfNode *root = record.first_game; root; root = root->sibling)
        games++;
    write_int(reply(), "games", games);
    reply_problems(&problems);
    write_object_end(reply());
    sgf_free(&record);
}

WASM_EXPORT(record_game, int root_id) {
    SgfNode *root = record_node(root_id);
    SgfPosition end;
    SgfProblems problems = {0};
    if (!root || !record_replay(sgf_line_end(root), &end, &problems))
        return;
    JsonWriter *json = reply();
    write_object_start(json, NULL);
    reply_info(root);
    write_caveats(json, "caveats", root);
    reply_problems(&problems);
    write_int(json, "root", root->id);
    write_int(json, "end", sgf_line_end(root)->id);
    write_array_start(json, "moveNodes");
    for (const SgfNode *node = root; node; node = node->child)
        if (sgf_move(node, end.game.rules.size).colour != EMPTY)
            write_int(json, NULL, node->id);
    write_array_end(json);
    write_object_end(json);
}

static void reply_move(const SgfNode *node, int size) {
    Move move = sgf_move(node, size);
    write_int(reply(), "id", node->id);
    if (move.colour == EMPTY)
        return;
    write_object_start(reply(), "move");
    reply_colour("colour", move.colour);
    write_int(reply(), "point", move.point == NO_POINT ? PASS : move.point);
    write_object_end(reply());
}

static void reply_mark(const char *kind, Point point, const char *text) {
    write_object_start(reply(), NULL);
    write_string(reply(), "kind", kind);
    write_int(reply(), "point", point);
    if (text)
        write_string(reply(), "text", text);
    write_object_end(reply());
}

static void reply_markup(const SgfNode *node, int size) {
    static const char *const SHAPES[][2] = {
        {"TR", "triangle"}, {"SQ", "square"}, {"CR", "ring"}, {"MA", "cross"}};
    uint8_t shapes[MAX_POINTS] = {0};
    for (int i = 0; i < COUNT_OF(SHAPES); i++)
        sgf_mark_points(node, SHAPES[i][0], size, shapes, i + 1);
    const char *labels[MAX_POINTS] = {NULL};
    for (int point = 0; point < size * size; point++) {
        PointName name = sgf_point_name(size, point);
        for (const SgfValue *label = sgf_values(node, "LB"); label; label = label->next)
            if (strncmp(label->text, name.text, 2) == 0 && label->text[2] == ':')
                labels[point] = label->text + 3;
    }
    write_array_start(reply(), "marks");
    for (int point = 0; point < size * size; point++)
        if (labels[point])
            reply_mark("label", point, labels[point]);
        else if (shapes[point])
            reply_mark(SHAPES[shapes[point] - 1][1], point, NULL);
    write_array_end(reply());
}

static void reply_family(const SgfNode *node, int size) {
    JsonWriter *json = reply();
    if (node->parent)
        write_int(json, "parent", node->parent->id);
    write_int(json, "origin", variation_origin(node)->id);
    write_array_start(json, "children");
    for (const SgfNode *child = node->child; child; child = child->sibling) {
        write_object_start(json, NULL);
        reply_move(child, size);
        write_object_end(json);
    }
    write_array_end(json);
}

/* `problems` are this node's own. */
WASM_EXPORT(record_node, int id) {
    SgfNode *node = record_node(id);
    SgfPosition position;
    SgfProblems problems = {0};
    if (!node || !record_replay(node->parent ? node->parent : node, &position,
                                node->parent ? NULL : &problems))
        return;
    if (node->parent)
        sgf_step(node, &position, &problems);
    int size = position.game.rules.size;
    JsonWriter *json = reply();
    write_object_start(json, NULL);
    reply_move(node, size);
    reply_family(node, size);
    write_int(json, "number", sgf_move_number(&position));
    write_int(json, "stamp", (uint32_t)position.game.board.hash);
    write_int(json, "lineEnd", sgf_line_end(node)->id);
    reply_colour("toMove", position.to_move);
    reply_position("position", &position.game);
    write_string(json, "name", sgf_text(node, "N"));
    write_string(json, "comment", sgf_text(node, "C"));
    reply_markup(node, size);
    reply_problems(&problems);
    write_object_end(json);
}
