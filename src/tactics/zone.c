#include "tactics/zone.h"

#include "rules/count.h"

int zone_around(const Board *board, Point target, const bool *walls, Zone *zone) {
    uint8_t blocked[MAX_POINTS] = {0};
    for (int point = 0; point < board_points(board); point++) {
        bool is_target = board->stone[point] != EMPTY && board->head[point] == board->head[target];
        blocked[point] = walls[point] && !is_target;
        /* No point in play touches an empty point outside, so its colour is of no account. */
        zone->wall[point] = board->stone[point] == BLACK ? BLACK : WHITE;
    }
    bool seen[MAX_POINTS] = {0};
    Point points[MAX_POINTS];
    unsigned borders;
    int count = flood_region(board->size, blocked, target, seen, points, &borders), empty = 0;
    for (int i = 0; i < count; i++) {
        zone->wall[points[i]] = EMPTY;
        empty += board->stone[points[i]] == EMPTY;
    }
    return empty;
}
