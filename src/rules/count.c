#include "rules/count.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int flood_region(int size, const uint8_t *stones, Point start, bool *seen, Point *region,
                 unsigned *borders) {
    int length = 0;
    region[length++] = start;
    seen[start] = true;
    *borders = 0;
    for (int done = 0; done < length; done++) {
        Neighbours around = neighbours_of(size, region[done]);
        for (int i = 0; i < around.count; i++) {
            Point point = around.at[i];
            if (stones[point] != stones[start]) {
                *borders |= 1u << stones[point];
            } else if (!seen[point]) {
                seen[point] = true;
                region[length++] = point;
            }
        }
    }
    return length;
}

static void count_enclosed(int size, const uint8_t *stones, Count *count) {
    bool seen[MAX_POINTS] = {0};
    for (int start = 0; start < size * size; start++) {
        if (stones[start] != EMPTY || seen[start])
            continue;
        Point region[MAX_POINTS];
        unsigned borders;
        int length = flood_region(size, stones, start, seen, region, &borders);
        if (borders != 1u << BLACK && borders != 1u << WHITE)
            continue;
        Colour owner = borders == 1u << BLACK ? BLACK : WHITE;
        count->enclosed[owner] += length;
        for (int i = 0; i < length; i++)
            count->owner[region[i]] = owner;
    }
}

void count_board(const Board *board, const Rules *rules, const bool *dead, Count *count) {
    memset(count, 0, sizeof *count);
    uint8_t stones[MAX_POINTS] = {0};
    for (int point = 0; point < board_points(board); point++) {
        if (board->stone[point] == EMPTY || (dead && dead[point]))
            continue;
        stones[point] = count->owner[point] = board->stone[point];
        count->stones[stones[point]]++;
    }
    count_enclosed(board->size, stones, count);

    for (Colour colour = BLACK; colour <= WHITE; colour++) {
        int for_stones = rules->counting == COUNTING_AREA ? count->stones[colour] : 0;
        count->total_halves[colour] = 2 * (count->enclosed[colour] + for_stones);
    }
    count->compensation = rules_compensation(rules);
    count->total_halves[WHITE] += rules->komi_halves + 2 * count->compensation;
}

static bool is_inside_its_area(const Count *count, int size, Point point) {
    Neighbours around = neighbours_of(size, point);
    for (int i = 0; i < around.count; i++)
        if (count->owner[around.at[i]] != count->owner[point])
            return false;
    return true;
}

void count_restore_territory(Count *count, int size, const uint8_t *disputed) {
    int territory[COLOURS] = {0};
    for (int point = 0; point < size * size; point++)
        if (disputed[point] != count->owner[point] && is_inside_its_area(count, size, point))
            territory[count->owner[point]]++;
    for (Colour colour = BLACK; colour <= WHITE; colour++) {
        count->restored[colour] = territory[colour] - count->enclosed[colour];
        count->enclosed[colour] = territory[colour];
        count->total_halves[colour] += 2 * count->restored[colour];
    }
}

Colour count_winner(const Count *count) {
    int margin = count_margin_halves(count);
    if (margin == 0)
        return EMPTY;
    return margin > 0 ? BLACK : WHITE;
}

MarginName margin_name(int margin_halves) {
    MarginName name = {"0"};
    if (margin_halves != 0)
        snprintf(name.text, sizeof name.text, "%c+%d%s", margin_halves > 0 ? 'B' : 'W',
                 abs(margin_halves) / 2, margin_halves % 2 ? ".5" : "");
    return name;
}
