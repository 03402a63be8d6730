#include "coach/group.h"

#include <string.h>

#include "coach/outlook.h"
#include "tactics/eye.h"
#include "tactics/ladder.h"

enum { ROOM_STEPS = 3, LIVING_SPACE = 7 };

Steps steps_from(const Board *board, const bool *stones) {
    Steps steps;
    memset(steps.to, UNREACHABLE, sizeof steps.to);
    Point queue[MAX_POINTS];
    int length = 0;
    for (int point = 0; point < board_points(board); point++) {
        if (stones[point]) {
            steps.to[point] = 0;
            queue[length++] = (Point)point;
        }
    }
    for (int i = 0; i < length; i++) {
        Neighbours around = neighbours_of(board->size, queue[i]);
        for (int j = 0; j < around.count; j++) {
            Point next = around.at[j];
            if (board->stone[next] == EMPTY && steps.to[next] > steps.to[queue[i]] + 1) {
                steps.to[next] = steps.to[queue[i]] + 1;
                queue[length++] = next;
            }
        }
    }
    return steps;
}

Steps steps_from_colour(const Board *board, Colour colour) {
    bool stones[MAX_POINTS] = {0};
    for (int point = 0; point < board_points(board); point++)
        stones[point] = board->stone[point] == colour;
    return steps_from(board, stones);
}

Steps steps_from_point(const Board *board, Point point) {
    bool only[MAX_POINTS] = {0};
    only[point] = true;
    return steps_from(board, only);
}

static bool touches(const Board *board, Point point, Colour colour) {
    return board_chains_beside(board, point, colour).count > 0;
}

/* Whether the chains beside the empty `point` are linked to a group that is `steps` away. */
static bool links(const Board *board, Colour owner, const Steps *steps, Point point) {
    if (steps->to[point] != 2 || touches(board, point, opponent(owner)))
        return steps->to[point] == 1;
    Neighbours around = neighbours_of(board->size, point);
    for (int i = 0; i < around.count; i++)
        if (steps->to[around.at[i]] == 1 && !touches(board, around.at[i], opponent(owner)))
            return true;
    return false;
}

Reason group_of(ReasonCode code, const Board *board, Point stone) {
    Colour owner = board->stone[stone];
    Reason group = reason_about(code, board, stone);
    for (int known = 0; known < group.count;) {
        known = group.count;
        Steps steps = steps_from(board, group.marked);
        for (int point = 0; point < board_points(board); point++) {
            if (!links(board, owner, &steps, point))
                continue;
            Neighbours chains = board_chains_beside(board, point, owner);
            for (int i = 0; i < chains.count; i++)
                reason_add_chain(&group, board, chains.at[i]);
        }
    }
    return group;
}

int group_room(const Board *board, const Reason *group) {
    Steps own = steps_from(board, group->marked);
    Steps other = steps_from_colour(board, opponent(board->stone[group->at]));
    int room = 0;
    for (int point = 0; point < board_points(board); point++)
        room += own.to[point] > 0 && own.to[point] <= ROOM_STEPS && own.to[point] < other.to[point];
    return room;
}

bool group_has_eyes(const Board *board, const Reason *group) {
    Colour owner = board->stone[group->at];
    Steps steps = steps_from(board, group->marked);
    bool seen[MAX_POINTS] = {0};
    int eyes = 0;
    for (int point = 0; point < board_points(board); point++) {
        if (steps.to[point] != 1 || seen[point])
            continue;
        Point space[MAX_POINTS];
        unsigned borders = 0;
        int length = flood_region(board->size, board->stone, point, seen, space, &borders);
        if (borders & 1u << opponent(owner))
            continue;
        eyes += length >= LIVING_SPACE ? 2 : length > 1 || is_true_eye(board, owner, point);
    }
    return eyes >= 2;
}

bool meet_elsewhere(const Board *board, Point a, Point b, Point point) {
    Point liberties[MAX_POINTS];
    int count = chain_list_liberties(board, a, liberties);
    for (int i = 0; i < count; i++) {
        Neighbours chains = board_chains_beside(board, liberties[i], board->stone[a]);
        for (int j = 0; liberties[i] != point && j < chains.count; j++)
            if (chains.at[j] == b)
                return true;
    }
    return false;
}

bool could_stand(const Board *board, Colour colour, Point point) {
    if (board_is_suicide(board, colour, point))
        return false;
    Board after = *board;
    board_play(&after, colour, point);
    return !ladder_catches(&after, point, opponent(colour), NULL);
}

Reason chains_meeting_at(ReasonCode code, const Board *board, Colour owner, Point point) {
    Reason reason = {code, point};
    Neighbours chains = board_chains_beside(board, point, owner);
    for (int i = 0; i < chains.count; i++)
        for (int j = 0; j < chains.count; j++)
            if (j != i && !meet_elsewhere(board, chains.at[i], chains.at[j], point))
                reason_add_chain(&reason, board, chains.at[i]);
    return reason;
}

Point stone_near(const Board *board, Colour colour, Point point, int reach) {
    Point nearest = NO_POINT;
    for (int at = 0; at < board_points(board); at++) {
        int distance = point_distance(board->size, at, point);
        if (board->stone[at] == colour && distance <= reach) {
            nearest = (Point)at;
            reach = distance - 1;
        }
    }
    return nearest;
}
