#include "review/caveats.h"

#include "review/line.h"
#include "review/review.h"
#include "sgf/info.h"

enum { SMALLEST_SURE_SIZE = 5, LARGEST_SURE_SIZE = 13 };

Caveats review_caveats(const SgfNode *root) {
    SgfInfo info;
    sgf_info(root, &info);
    if (!rules_check_square(&info.rules, NULL))
        return (Caveats){1, {"rectangle"}};
    Caveats caveats = {0};
    if (rules_is_capture_go(&info.rules))
        caveats.names[caveats.count++] = "capture-go";
    else if (info.rules.counting == COUNTING_ENCLOSED)
        caveats.names[caveats.count++] = "enclosed";
    if (!info.komi_given)
        caveats.names[caveats.count++] = "no-komi";
    if (line_count_moves(root, info.rules.size) > REVIEW_MAX_MOVES)
        caveats.names[caveats.count++] = "too-long";
    return caveats;
}

bool review_is_rough(int size) {
    return size < SMALLEST_SURE_SIZE || size > LARGEST_SURE_SIZE;
}
