/* A libFuzzer target for rooms. Each line of the input is tried as a stored room, and as an order.
 * Whatever room comes of it must be sound, be stored and read back whole, and be shown and
 * exported. */
#include <string.h>

#include "fuzz/fuzz.h"
#include "rooms/export.h"
#include "server/protocol/request.h"
#include "server/protocol/room_message.h"
#include "store/room_text.h"

static void require_usable(const Room *room, const bool *present) {
    static Room copy;
    copy = (Room){0};
    char *text = room_to_text(room);
    require(room_is_sound(room) && text && room_from_text(text, &copy));
    char *again = room_to_text(&copy);
    require(again && strcmp(text, again) == 0);
    free(text);
    free(again);

    Buffer inside = {0}, out = {0};
    room_write_inside(&inside, room, present);
    message_room(&out, room, room->host, &inside);
    require(is_json(buffer_text(&out)));
    room_write_csv(room, &out);
    room_write_egf(room, "2031-04-09", &out);
    buffer_free(&inside);
    buffer_free(&out);
}

static void take_line(const char *text, Room *room, Occasion *occasion) {
    static Room stored;
    stored = (Room){0};
    Request request;
    if (room_from_text(text, &stored))
        *room = stored;
    else if (request_parse(text, strlen(text), &request, &(Error){""}) != NOT_REFUSED ||
             request.type != REQUEST_ORDER ||
             room_obey(room, &request.order, occasion) != NOT_REFUSED)
        return;
    require_usable(room, occasion->present);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    static Room room;
    room = (Room){.id = 1};
    Occasion occasion = {0};
    memset(occasion.present, true, sizeof occasion.present);
    char *text = strndup((const char *)bytes, length), *rest = NULL;
    for (char *line = strtok_r(text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest))
        take_line(line, &room, &occasion);
    free(text);
    return 0;
}
