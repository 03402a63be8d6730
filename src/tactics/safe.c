/* A region is a connected set of points that hold none of the colour's stones. It is vital to a
 * chain if all its empty points are liberties of that chain. Chains with fewer than two vital
 * regions are struck out, with every region that touches them, until none is left to strike. */
#include "tactics/safe.h"

#include <string.h>

#include "rules/count.h"

typedef struct {
    const Point *points;
    int length;
    Neighbours vital_to; /* heads */
    bool struck;
} Region;

typedef struct {
    const Board *board;
    Colour colour;
    bool is_strict, allows_suicide;
    int region_count;
    Region regions[MAX_POINTS / 2 + 1];
    Point points[MAX_POINTS];
    bool alive[MAX_POINTS]; /* by head */
} Survey;

static Neighbours common_chains(Neighbours a, Neighbours b) {
    Neighbours common = {0};
    for (int i = 0; i < a.count; i++)
        for (int j = 0; j < b.count; j++)
            if (a.at[i] == b.at[j])
                common.at[common.count++] = a.at[i];
    return common;
}

static Neighbours chains_served(const Survey *survey, const Region *region) {
    Neighbours served = {0};
    for (int i = 0; i < region->length; i++) {
        if (survey->board->stone[region->points[i]] != EMPTY && !survey->allows_suicide)
            continue;
        Neighbours chains = board_chains_beside(survey->board, region->points[i], survey->colour);
        served = served.count == 0 ? chains : common_chains(served, chains);
        if (served.count == 0)
            break;
    }
    return served;
}

static void find_regions(Survey *survey) {
    const Board *board = survey->board;
    uint8_t own[MAX_POINTS] = {0};
    bool seen[MAX_POINTS] = {0};
    for (int point = 0; point < board_points(board); point++)
        own[point] = survey->alive[point] = board->stone[point] == survey->colour;
    Point *unused = survey->points;
    survey->region_count = 0;
    for (int start = 0; start < board_points(board); start++) {
        if (own[start] || seen[start])
            continue;
        unsigned borders;
        Region *region = &survey->regions[survey->region_count++];
        *region = (Region){unused, flood_region(board->size, own, start, seen, unused, &borders)};
        region->vital_to = chains_served(survey, region);
        unused += region->length;
    }
}

/* Returns how many chains are left; `changed` says whether any was struck out. */
static int strike_chains(Survey *survey, bool *changed) {
    uint8_t vital[MAX_POINTS] = {0};
    for (int i = 0; i < survey->region_count; i++) {
        const Region *region = &survey->regions[i];
        for (int j = 0; !region->struck && j < region->vital_to.count; j++)
            vital[region->vital_to.at[j]]++;
    }
    int left = 0;
    *changed = false;
    for (int point = 0; point < board_points(survey->board); point++) {
        *changed |= survey->alive[point] && vital[point] < 2;
        survey->alive[point] &= vital[point] >= 2;
        left += survey->alive[point];
    }
    return left;
}

static void strike_regions(Survey *survey) {
    for (int r = 0; r < survey->region_count; r++) {
        Region *region = &survey->regions[r];
        for (int i = 0; !region->struck && i < region->length; i++) {
            Neighbours chains =
                board_chains_beside(survey->board, region->points[i], survey->colour);
            for (int j = 0; j < chains.count; j++)
                region->struck |= !survey->alive[chains.at[j]];
        }
    }
}

/* Only a point that touches none of the surrounding stones can become the opponent's eye. */
static bool is_territory(const Survey *survey, const Region *region) {
    if (region->struck)
        return false;
    int eye_points = 0;
    for (int i = 0; i < region->length && eye_points < 2; i++)
        eye_points +=
            board_chains_beside(survey->board, region->points[i], survey->colour).count == 0;
    return eye_points < 2 || (region->vital_to.count > 0 && !survey->is_strict);
}

static void mark_safe(Survey *survey, Colour colour, uint8_t *owner) {
    const Board *board = survey->board;
    survey->colour = colour;
    find_regions(survey);
    for (bool changed = true; changed; strike_regions(survey))
        if (strike_chains(survey, &changed) == 0)
            return;
    for (int point = 0; point < board_points(board); point++)
        if (board->stone[point] == colour && survey->alive[board->head[point]])
            owner[point] = colour;
    for (int r = 0; r < survey->region_count; r++)
        if (is_territory(survey, &survey->regions[r]))
            for (int i = 0; i < survey->regions[r].length; i++)
                owner[survey->regions[r].points[i]] = colour;
}

static void mark_both(const Board *board, bool is_strict, bool allows_suicide, uint8_t *owner) {
    Survey survey; /* large, and so not cleared */
    survey.board = board;
    survey.is_strict = is_strict;
    survey.allows_suicide = allows_suicide;
    memset(owner, EMPTY, board_points(board));
    mark_safe(&survey, BLACK, owner);
    mark_safe(&survey, WHITE, owner);
}

void safe_points(const Board *board, uint8_t *owner) {
    mark_both(board, false, false, owner);
}

void safe_points_strictly(const Board *board, bool allows_suicide, uint8_t *owner) {
    mark_both(board, true, allows_suicide, owner);
}
