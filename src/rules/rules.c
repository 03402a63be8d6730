#include "rules/rules.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

const char *const COUNTING_NAMES[] = {"area", "enclosed", NULL};

Rules rules_default(int size, int handicap) {
    return (Rules){.size = size, .komi_halves = handicap > 0 ? 1 : 11, .handicap = handicap};
}

bool rules_check(const Rules *rules, Error *error) {
    int size = rules->size;
    if (size < MIN_SIZE || size > MAX_SIZE)
        return error_set(error, "the board size must be from %d to %d", MIN_SIZE, MAX_SIZE);
    if (rules->komi_halves < -2 * MAX_KOMI || rules->komi_halves > 2 * MAX_KOMI)
        return error_set(error, "komi must be from -%d to %d", MAX_KOMI, MAX_KOMI);
    if (rules->counting != COUNTING_AREA && rules->counting != COUNTING_ENCLOSED)
        return error_set(error, "the counting must be area or enclosed");
    int limit = handicap_limit(size);
    if (rules->handicap != 0 && limit == 0)
        return error_set(error, "a handicap needs a board of 7x7 or more");
    if (rules->handicap != 0 && (rules->handicap < 2 || rules->handicap > limit))
        return error_set(error, "a handicap on %dx%d is from 2 to %d stones", size, size, limit);
    return true;
}

bool komi_to_halves(double komi, int *halves) {
    if (!(fabs(komi) <= MAX_KOMI) || komi * 2 != floor(komi * 2))
        return false;
    *halves = (int)(komi * 2);
    return true;
}

int rules_compensation(const Rules *rules) {
    return rules->counting == COUNTING_AREA ? rules->handicap : 0;
}

int handicap_limit(int size) {
    if (size < 7)
        return 0;
    return size == 7 || size % 2 == 0 ? 4 : MAX_FIXED_HANDICAP;
}

void handicap_points(int size, int count, Point *points) {
    assert(count >= 2 && count <= handicap_limit(size));
    int near = size < 13 ? 2 : 3, far = size - 1 - near, middle = size / 2;
    const int rows[] = {far, near, near, far, middle, middle, far, near};
    const int columns[] = {near, far, near, far, near, far, middle, middle};
    bool has_centre = count > 4 && count % 2 == 1;
    for (int i = 0; i < count - has_centre; i++)
        points[i] = point_at(size, rows[i], columns[i]);
    if (has_centre)
        points[count - 1] = point_at(size, middle, middle);
}
