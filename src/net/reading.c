#include "net/reading.h"

#include <string.h>

#include "rules/count.h"
#include "tactics/ladder.h"
#include "tactics/safe.h"

enum { MOST_POSITIONS = 25000, SAFE_LIBERTIES = 3 };

typedef struct {
    Point target;
    Colour defender;
    int positions_left; /* a ladder that outlasts them fails */
} Hunt;

static bool cannot_run(Hunt *hunt, const Board *board, int depth);

static int empty_neighbours(const Board *board, Point point) {
    Neighbours around = board_neighbours(board, point);
    int count = 0;
    for (int i = 0; i < around.count; i++)
        count += board->stone[around.at[i]] == EMPTY;
    return count;
}

/* Where the defender can take a chain that touches the target. Returns how many. */
static int list_captures(const Hunt *hunt, const Board *board, Point *points) {
    bool listed[MAX_POINTS] = {0};
    int count = 0;
    Point at = hunt->target;
    do {
        Neighbours around = board_neighbours(board, at);
        for (int i = 0; i < around.count; i++) {
            Point stone = around.at[i];
            if (board->stone[stone] != opponent(hunt->defender) ||
                chain_liberties(board, stone) != 1)
                continue;
            chain_list_liberties(board, stone, &points[count]);
            bool is_new = !listed[points[count]];
            listed[points[count]] = true;
            count += is_new;
        }
        at = board->next[at];
    } while (at != hunt->target);
    return count;
}

/* The attacker takes a ko there, and filling it gains the defender nothing. */
static bool is_lost_ko(const Hunt *hunt, const Board *board, Point point) {
    if (empty_neighbours(board, point) > 0)
        return false;
    Board after = *board;
    return ko_after(&after, point, board_play(&after, opponent(hunt->defender), point)) !=
               NO_POINT &&
           board_liberties_after(board, hunt->defender, point) < SAFE_LIBERTIES;
}

static bool is_dead_in_double_ko(const Hunt *hunt, const Board *board, const Point *liberties) {
    Point captures[MAX_POINTS];
    return is_lost_ko(hunt, board, liberties[0]) && is_lost_ko(hunt, board, liberties[1]) &&
           list_captures(hunt, board, captures) == 0;
}

/* Whether the attacker, who is to move, catches the target by filling liberties[index]. */
static bool atari_catches(Hunt *hunt, const Board *board, const Point *liberties, int index,
                          int depth) {
    Point point = liberties[index], way_out = liberties[1 - index];
    if (empty_neighbours(board, way_out) >= SAFE_LIBERTIES &&
        point_distance(board->size, point, way_out) > 1)
        return false;
    if (board_is_suicide(board, opponent(hunt->defender), point) || hunt->positions_left-- <= 0)
        return false;
    Board after = *board;
    Point ko = ko_after(&after, point, board_play(&after, opponent(hunt->defender), point));
    return (depth == 0 || ko == NO_POINT) && cannot_run(hunt, &after, depth + 1);
}

/* The attacker is to move. */
static bool can_be_caught(Hunt *hunt, const Board *board, Point ko, int depth) {
    if (chain_liberties(board, hunt->target) != 2)
        return chain_liberties(board, hunt->target) < 2;
    Point liberties[2];
    chain_list_liberties(board, hunt->target, liberties);
    if (depth >= MAX_CHASE || is_dead_in_double_ko(hunt, board, liberties))
        return true;
    int roomier = empty_neighbours(board, liberties[1]) > empty_neighbours(board, liberties[0]);
    return (liberties[roomier] != ko && atari_catches(hunt, board, liberties, roomier, depth)) ||
           (liberties[!roomier] != ko && atari_catches(hunt, board, liberties, !roomier, depth));
}

/* The defender is to move. */
static bool cannot_run(Hunt *hunt, const Board *board, int depth) {
    if (chain_liberties(board, hunt->target) > 1)
        return false;
    Point moves[MAX_POINTS];
    chain_list_liberties(board, hunt->target, moves);
    if (empty_neighbours(board, moves[0]) >= SAFE_LIBERTIES)
        return false;
    for (int left = 1 + list_captures(hunt, board, moves + 1); left > 0; left--) {
        Point point = moves[left - 1];
        if (board_is_suicide(board, hunt->defender, point))
            continue;
        Board after = *board;
        Point ko = ko_after(&after, point, board_play(&after, hunt->defender, point));
        if (hunt->positions_left-- <= 0 || !can_be_caught(hunt, &after, ko, depth + 1))
            return false;
    }
    return true;
}

static bool is_caught(Ladders *ladders, const Board *board, Point head, Point ko, Colour hunted) {
    Hunt hunt = {head, board->stone[head], MOST_POSITIONS};
    if (chain_liberties(board, head) == 1)
        return cannot_run(&hunt, board, 0);
    Point liberties[2];
    chain_list_liberties(board, head, liberties);
    bool caught = false;
    for (int i = 0; i < 2; i++) {
        hunt.positions_left = MOST_POSITIONS;
        bool works = liberties[i] != ko && atari_catches(&hunt, board, liberties, i, 0);
        ladders->starts[liberties[i]] |= works && hunt.defender == hunted;
        caught |= works;
    }
    return caught;
}

void ladders_read(Ladders *ladders, const Board *board, Point ko, Colour hunted) {
    memset(ladders, 0, sizeof *ladders);
    for (int head = 0; head < board_points(board); head++) {
        if (board->stone[head] == EMPTY || board->head[head] != head ||
            board->liberties[head] < 1 || board->liberties[head] > 2 ||
            !is_caught(ladders, board, (Point)head, ko, hunted))
            continue;
        for (Point at = (Point)head; !ladders->caught[at]; at = board->next[at])
            ladders->caught[at] = true;
    }
}

void area_read(const Board *board, bool allows_suicide, uint8_t *owner) {
    safe_points_strictly(board, allows_suicide, owner);
    bool seen[MAX_POINTS] = {0};
    for (int start = 0; start < board_points(board); start++) {
        if (owner[start] != EMPTY || seen[start])
            continue;
        owner[start] = board->stone[start];
        if (board->stone[start] != EMPTY)
            continue;
        Point region[MAX_POINTS];
        unsigned borders;
        int length = flood_region(board->size, board->stone, (Point)start, seen, region, &borders);
        bool black = borders & 1u << BLACK, white = borders & 1u << WHITE;
        for (int i = 0; black != white && i < length; i++)
            owner[region[i]] = black ? BLACK : WHITE;
    }
}
