#include "play/star_points.h"

enum { CORNERS = 4, LEAST_SIZE_WITH_SIDES = 15 };

int star_points(int size, Point *points) {
    int count = handicap_limit(size);
    if (count == 0)
        return 0;
    if (size < LEAST_SIZE_WITH_SIDES)
        count = CORNERS;
    handicap_points(size, count, points);
    if (count == CORNERS && size % 2 == 1)
        points[count++] = point_at(size, size / 2, size / 2);
    return count;
}
