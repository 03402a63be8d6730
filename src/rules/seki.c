#include "rules/seki.h"

/* An eye space of this many points always makes two eyes. */
enum { LIVING_SPACE = 7 };

typedef struct {
    const Board *board; /* with its dead stones */
    const uint8_t *living, *owner;
} Scene;

typedef struct {
    int count;
    Point at[MAX_POINTS];
    bool has[MAX_POINTS];
} PointSet;

static void add(PointSet *set, Point point) {
    if (!set->has[point]) {
        set->has[point] = true;
        set->at[set->count++] = point;
    }
}

/* The stones and enclosed points that hang together with `start`, not by way of `barred`. Stones
 * that share a neutral point could be joined there. */
static void collect_group(const Scene *scene, Point start, Point barred, PointSet *group) {
    Colour colour = scene->owner[start];
    *group = (PointSet){0};
    add(group, start);
    for (int done = 0; done < group->count; done++) {
        Neighbours around = board_neighbours(scene->board, group->at[done]);
        for (int i = 0; i < around.count; i++) {
            Point point = around.at[i];
            if (scene->owner[point] == colour && point != barred)
                add(group, point);
            if (scene->owner[point] != EMPTY)
                continue;
            Neighbours beyond = board_neighbours(scene->board, point);
            for (int j = 0; j < beyond.count; j++)
                if (scene->living[beyond.at[j]] == colour)
                    add(group, beyond.at[j]);
        }
    }
}

/* Whether the stones around an enclosed point hang together through it alone. */
static bool is_false_eye(const Scene *scene, Point point) {
    Neighbours around = board_neighbours(scene->board, point);
    PointSet group = {0};
    for (int i = 0; i < around.count; i++) {
        if (scene->living[around.at[i]] == EMPTY)
            continue;
        if (group.count == 0)
            collect_group(scene, around.at[i], point, &group);
        else if (!group.has[around.at[i]])
            return true;
    }
    return false;
}

/* The points of `within` that are joined to `start`, not by way of `barred`. */
static void collect_space(const Scene *scene, const bool *within, Point start, Point barred,
                          PointSet *space) {
    *space = (PointSet){0};
    add(space, start);
    for (int done = 0; done < space->count; done++) {
        Neighbours around = board_neighbours(scene->board, space->at[done]);
        for (int i = 0; i < around.count; i++)
            if (within[around.at[i]] && around.at[i] != barred)
                add(space, around.at[i]);
    }
}

static int neighbours_in_space(const Scene *scene, const PointSet *space, Point point) {
    Neighbours around = board_neighbours(scene->board, point);
    int count = 0;
    for (int i = 0; i < around.count; i++)
        count += space->has[around.at[i]];
    return count;
}

/* Two if its owner can divide it: at once, or after capturing dead stones on two dividing points.
 */
static int eyes_of_small_space(const Scene *scene, const PointSet *space) {
    int dividing = 0;
    for (int i = 0; space->count >= 3 && i < space->count; i++) {
        Point point = space->at[i];
        PointSet rest;
        collect_space(scene, space->has, space->at[i == 0], point, &rest);
        bool divides = rest.count < space->count - 1;
        bool is_middle_of_six = space->count == 6 && neighbours_in_space(scene, space, point) >= 3;
        if ((divides || is_middle_of_six) && scene->board->stone[point] == EMPTY)
            return 2;
        dividing += divides;
    }
    return dividing >= 2 ? 2 : space->count > 0;
}

static int eyes_of_space(const Scene *scene, const PointSet *space) {
    if (space->count >= LIVING_SPACE)
        return 2;
    PointSet real = {0};
    for (int i = 0; i < space->count; i++)
        if (neighbours_in_space(scene, space, space->at[i]) > 1 ||
            !is_false_eye(scene, space->at[i]))
            add(&real, space->at[i]);
    return eyes_of_small_space(scene, &real);
}

static bool has_two_eyes(const Scene *scene, const PointSet *group) {
    bool uncounted[MAX_POINTS] = {0};
    for (int i = 0; i < group->count; i++)
        uncounted[group->at[i]] = scene->living[group->at[i]] == EMPTY;
    int eyes = 0;
    for (int i = 0; i < group->count && eyes < 2; i++) {
        if (!uncounted[group->at[i]])
            continue;
        PointSet space;
        collect_space(scene, uncounted, group->at[i], NO_POINT, &space);
        eyes += eyes_of_space(scene, &space);
        for (int j = 0; j < space.count; j++)
            uncounted[space.at[j]] = false;
    }
    return eyes >= 2;
}

/* Whether the group touches, or shares a liberty with, an opposing one of those marked. */
static bool faces_any(const Scene *scene, const PointSet *group, const bool *marked) {
    Colour enemy = opponent(scene->owner[group->at[0]]);
    for (int i = 0; i < group->count; i++) {
        Neighbours around = board_neighbours(scene->board, group->at[i]);
        for (int j = 0; j < around.count; j++) {
            Point point = around.at[j];
            Neighbours faced = scene->owner[point] == EMPTY ? board_neighbours(scene->board, point)
                                                            : (Neighbours){1, {point}};
            for (int k = 0; k < faced.count; k++)
                if (scene->living[faced.at[k]] == enemy && marked[faced.at[k]])
                    return true;
        }
    }
    return false;
}

void mark_seki(const Board *board, const uint8_t *living, const uint8_t *owner, bool *seki) {
    const Scene scene = {board, living, owner};
    bool seen[MAX_POINTS] = {0}, lacks_eyes[MAX_POINTS] = {0};
    Point lacking[MAX_POINTS];
    int lacking_count = 0;
    PointSet group;
    for (int point = 0; point < board_points(board); point++) {
        if (living[point] == EMPTY || seen[point])
            continue;
        collect_group(&scene, (Point)point, NO_POINT, &group);
        bool lacks = !has_two_eyes(&scene, &group);
        if (lacks)
            lacking[lacking_count++] = (Point)point;
        for (int i = 0; i < group.count; i++) {
            seen[group.at[i]] = true;
            lacks_eyes[group.at[i]] = lacks;
        }
    }
    while (lacking_count > 0) {
        collect_group(&scene, lacking[--lacking_count], NO_POINT, &group);
        bool is_seki = faces_any(&scene, &group, lacks_eyes);
        for (int i = 0; i < group.count; i++)
            seki[group.at[i]] = is_seki;
    }
}
