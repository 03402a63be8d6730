#include "server/protocol/room_request.h"

#include <stdio.h>
#include <string.h>

#include "server/protocol/secret.h"
#include "server/protocol/settings.h"

static int rank_field(Fields *fields, const char *key, int fallback) {
    const json_t *value = field(fields, key);
    json_int_t rank = json_integer_value(value);
    if (json_is_integer(value) && rank >= LOWEST_RANK && rank <= HIGHEST_RANK)
        return (int)rank;
    if (value)
        fields_fault(fields, key, "an integer from -30 (30 kyu) to 9 (9 dan)");
    return fallback;
}

static void add_task(Fields *fields, const char *key, const char *name, Tasks *tasks) {
    bool is_new = name && task_name_is_allowed(name) && tasks->count < MAX_ROOM_TASKS;
    for (int i = 0; is_new && i < tasks->count; i++)
        is_new = strcmp(tasks->names[i], name) != 0;
    if (is_new)
        snprintf(tasks->names[tasks->count++], sizeof *tasks->names, "%s", name);
    else
        fields_fault(fields, key,
                     "up to 30 different names, each of up to 47 letters, digits, - and /");
}

static void read_tasks(Fields *fields, Tasks *tasks) {
    const json_t *list = field(fields, "tasks");
    if (!json_is_array(list))
        fields_fault(fields, "tasks", "a list");
    for (size_t i = 0; i < json_array_size(list); i++)
        add_task(fields, "tasks", json_string_value(json_array_get(list, i)), tasks);
}

static void read_board(Fields *fields, ShownBoard *board) {
    Fields shown = object_field(fields, "board");
    if (!shown.object)
        return;
    board->size = integer_field(&shown, "size");
    size_t stones =
        (size_t)snprintf(board->stones, sizeof board->stones, "%s", text_field(&shown, "stones"));
    size_t marks =
        (size_t)snprintf(board->marks, sizeof board->marks, "%s", text_field(&shown, "marks"));
    fields->failed |= shown.failed;
    if (stones > MAX_POINTS || marks > MAX_POINTS || !shown_board_is_sound(board))
        fields_fault(fields, "board",
                     "a size, with one of " SHOWN_STONES " and one of " SHOWN_MARKS
                     " for each point");
}

static void read_tournament(Fields *fields, Tournament *tournament) {
    tournament->format = word_field(fields, "format", FORMAT_NAMES);
    tournament->bar = rank_field(fields, "bar", HIGHEST_RANK);
    tournament->floor = rank_field(fields, "floor", LOWEST_RANK);
    if (tournament->bar == NO_RANK || rank_level(tournament->floor) > rank_level(tournament->bar))
        fields_fault(fields, "bar", "a rank, and not below the floor");
}

static void read_needed(Fields *fields, Order *order) {
    if (order->kind == ORDER_BEGIN || order->kind == ORDER_PAIR || order->kind == ORDER_SET_RESULT)
        order->tournament.number = integer_field(fields, "tournament");
    switch (order->kind) {
    case ORDER_CHALLENGE:
        order->member = integer_or(fields, "member", NOBODY);
        break;
    case ORDER_ACCEPT:
    case ORDER_DECLINE:
    case ORDER_SET_MEMBER:
    case ORDER_REMOVE:
    case ORDER_HAND_OVER:
        order->member = integer_field(fields, "member");
        break;
    case ORDER_FINISH_TASK:
        add_task(fields, "task", text_field(fields, "task"), &order->tasks);
        break;
    case ORDER_BEGIN:
        read_tournament(fields, &order->tournament);
        break;
    case ORDER_PAIR:
        order->round = integer_field(fields, "round");
        break;
    case ORDER_SET_RESULT:
        order->pairing = integer_field(fields, "pairing");
        order->result = word_field(fields, "result", RESULT_NAMES);
        break;
    case ORDER_SET_TASKS:
        read_tasks(fields, &order->tasks);
        break;
    case ORDER_SHOW:
        read_board(fields, &order->board);
        break;
    default:
        break;
    }
}

static void read_optional(Fields *fields, Order *order) {
    order->given = (Given){.name = field(fields, "name"),
                           .rank = field(fields, "rank"),
                           .plays = field(fields, "plays"),
                           .title = field(fields, "title"),
                           .is_locked = field(fields, "locked"),
                           .gives_handicaps = field(fields, "handicaps"),
                           .terms = field(fields, "settings")};
    order->rank = rank_field(fields, "rank", NO_RANK);
    order->plays = flag_field(fields, "plays");
    order->is_locked = flag_field(fields, "locked");
    order->gives_handicaps = flag_field(fields, "handicaps");
}

/* Members are told apart by their names, so nobody goes without. */
static bool read_names(Fields *fields, Order *order) {
    bool needs_name = order->kind == ORDER_CREATE || order->kind == ORDER_JOIN || order->given.name;
    const char *name = order->seat.name;
    if (name_field(fields, "name", order->seat.name) && needs_name &&
        (!*name || *name == ' ' || name[strlen(name) - 1] == ' '))
        fields_fault(fields, "name", "given, and not begin or end with a space");
    return name_field(fields, "title", order->title);
}

Refusal order_read(Fields *fields, GameId *room, Order *order) {
    token_field(fields, &order->seat);
    *room =
        order->kind == ORDER_CREATE ? token_room(order->seat.token_hash) : id_field(fields, "room");
    read_needed(fields, order);
    read_optional(fields, order);
    if (fields->failed)
        return REFUSED_BAD_MESSAGE;
    if (!read_settings(fields, &order->terms))
        return REFUSED_BAD_SETTINGS;
    return read_names(fields, order) ? NOT_REFUSED : REFUSED_BAD_NAME;
}
