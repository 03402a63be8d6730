/* Inside the coach: stones as a player sees them, in loose groups with room around them. */
#pragma once

#include "coach/reason.h"

enum { UNREACHABLE = 99 };

/* For each empty point, the steps over empty points from the nearest of some stones. */
typedef struct {
    uint8_t to[MAX_POINTS];
} Steps;

Steps steps_from(const Board *board, const bool *stones);
Steps steps_from_colour(const Board *board, Colour colour);
Steps steps_from_point(const Board *board, Point point);

/* Marks the chain of `stone` and those linked to it: by a shared liberty, or over two empty points
 * that no stone of the opponent's touches. */
Reason group_of(ReasonCode code, const Board *board, Point stone);

/* The empty points within three steps of a group that the opponent is further from. */
int group_room(const Board *board, const Reason *group);

/* Whether a group encloses two eyes, or a space that is large enough for them. */
bool group_has_eyes(const Board *board, const Reason *group);

/* Whether two chains, given by their heads, can still join with one move that is not `point`. */
bool meet_elsewhere(const Board *board, Point a, Point b, Point point);

/* Whether a stone of `colour` on `point` would be legal, and out of a ladder's reach. */
bool could_stand(const Board *board, Colour colour, Point point);

/* Marks the chains of `owner` that meet on the empty `point` alone; none, unless there are two. */
Reason chains_meeting_at(ReasonCode code, const Board *board, Colour owner, Point point);

/* The stone of `colour` nearest to `point`, if it is at most `reach` away; otherwise NO_POINT. */
Point stone_near(const Board *board, Colour colour, Point point, int reach);
