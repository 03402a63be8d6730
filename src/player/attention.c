#include "player/attention.h"

#include <math.h>
#include <string.h>

#include "tactics/eye.h"

/* A move that the network likes this much has a point, however odd it looks. */
static const float PURPOSEFUL_PRIOR = 0.25f;

/* The largest enclosed space that is plainly too small to live in, or to need defending. */
enum { SMALL_SPACE = 8 };

static bool escapes_atari(const Board *board, Colour colour, Point point) {
    Neighbours friends = board_chains_beside(board, point, colour);
    for (int i = 0; i < friends.count; i++)
        if (chain_liberties(board, friends.at[i]) == 1)
            return board_liberties_after(board, colour, point) > 1;
    return false;
}

static bool is_obvious(const Board *board, Colour colour, Point point) {
    return board_captures_at(board, colour, point) > 0 || escapes_atari(board, colour, point);
}

static int distance_to_stones(const Board *board, Point point, Colour colour) {
    int nearest = 2 * MAX_SIZE;
    for (int stone = 0; stone < board_points(board); stone++)
        if (board->stone[stone] == colour && point_distance(board->size, point, stone) < nearest)
            nearest = point_distance(board->size, point, stone);
    return nearest;
}

/* Low moves make sense only where the two sides have met. */
static bool is_too_low(const Board *board, Colour colour, Point point) {
    int line = point_line(board->size, point);
    if (line > 2 || board->size < 7)
        return false;
    int own = distance_to_stones(board, point, colour);
    int other = distance_to_stones(board, point, opponent(colour));
    return line == 1 ? own > 1 || other > 2 : own > 2 || other > 3;
}

static bool is_in_small_space(const Board *board, Point point) {
    bool seen[MAX_POINTS] = {0};
    Point region[MAX_POINTS];
    unsigned borders;
    int length = flood_region(board->size, board->stone, point, seen, region, &borders);
    return length <= SMALL_SPACE && (borders == 1u << BLACK || borders == 1u << WHITE);
}

static bool is_sensible(const Game *game, Colour colour, Rung rung, const Candidate *move) {
    const Board *board = &game->board;
    if (board_captures_at(board, colour, move->point) > 0)
        return true;
    if (board_is_self_atari(board, colour, move->point) || is_true_eye(board, colour, move->point))
        return false;
    if (move->prior >= PURPOSEFUL_PRIOR || escapes_atari(board, colour, move->point))
        return true;
    bool hugs_edge = rung.manner == MANNER_EDGE && point_line(board->size, move->point) == 2;
    return (hugs_edge || !is_too_low(board, colour, move->point)) &&
           !is_in_small_space(board, move->point);
}

static float appeal(const Game *game, Colour colour, Rung rung, Point point) {
    return manner_likes(rung.manner, &game->board, colour, point) ? rung.fondness : 1;
}

/* 1 beside the last move, falling to a quarter far from it. */
static float nearness(const Game *game, Point point) {
    Point last = game_recent_point(game, 0);
    if (last < 0)
        return 0.5f;
    float distance = (float)point_distance(game->rules.size, point, last);
    return fminf(1, fmaxf(0.25f, 2 / distance));
}

static void bring_forward(Candidate *candidates, int from, int to) {
    Candidate moved = candidates[from];
    memmove(&candidates[to + 1], &candidates[to], (size_t)(from - to) * sizeof moved);
    candidates[to] = moved;
}

/* Noticing is a race: each move comes to mind at a random time, sooner the nearer it is. Those
 * before time 1 are noticed; if none is, the first to come is. */
static float time_to_notice(const Game *game, Colour colour, Rung rung, Random *random,
                            Point point) {
    if (is_obvious(&game->board, colour, point) && random_unit(random) < rung.alertness)
        return 0;
    float rate = rung.attention * nearness(game, point) * appeal(game, colour, rung, point);
    return random_unit(random) / rate;
}

/* The first of the noticed moves, unless its manner makes up for what a later one lacks. */
static int favourite(const Game *game, Colour colour, Rung rung, const Candidate *noticed,
                     int count) {
    int best = 0;
    for (int i = 1; i < count && rung.manner != MANNER_NONE; i++)
        if (noticed[i].prior * appeal(game, colour, rung, noticed[i].point) >
            noticed[best].prior * appeal(game, colour, rung, noticed[best].point))
            best = i;
    return best;
}

void attention_reorder(const Game *game, Colour colour, Rung rung, Random *random,
                       Candidate *candidates, int count) {
    int noticed = 0, soonest = 0;
    float soonest_time = INFINITY;
    for (int i = 0; i < count; i++) {
        Point point = candidates[i].point;
        if (point == PASS || !is_sensible(game, colour, rung, &candidates[i]))
            continue;
        float time = time_to_notice(game, colour, rung, random, point);
        if (time < 1)
            bring_forward(candidates, i, noticed++);
        else if (time < soonest_time)
            soonest = i, soonest_time = time;
    }
    int first = noticed > 0 ? favourite(game, colour, rung, candidates, noticed) : soonest;
    bring_forward(candidates, first, 0);
}
