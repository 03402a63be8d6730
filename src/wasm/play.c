/* A game in progress: undo, the marks, and the board's stars. */
#include "play/marking.h"
#include "play/star_points.h"
#include "play/undo.h"
#include "wasm/game.h"

static OptionalInt page_target(int target) {
    return (OptionalInt){target != NOTHING_TO_UNDO, target};
}

OptionalInt call_undo_target(Game *game, Colour asker) {
    return page_target(undo_target(game, asker));
}

OptionalInt call_undo_target_by_consent(Game *game, Colour asker) {
    return page_target(undo_target_by_consent(game, asker));
}

static void fill_set(PointList points, bool *set) {
    for (int i = 0; i < points.count; i++)
        if (points.at[i] >= 0 && points.at[i] < MAX_POINTS)
            set[points.at[i]] = true;
}

PointList call_marking_differences(Game *game, PointList proposal) {
    bool dead[MAX_POINTS] = {false};
    fill_set(proposal, dead);
    Point stones[MAX_POINTS];
    return page_points(stones, marking_differences(game, dead, stones));
}

Phase call_marking_accept_against_computer(Game *game, PointList proposal) {
    bool dead[MAX_POINTS] = {false};
    fill_set(proposal, dead);
    marking_accept_against_computer(game, dead);
    return game_phase(game);
}

PointList call_star_points(int size) {
    Point points[MAX_STAR_POINTS];
    return page_points(points, star_points(size, points));
}
