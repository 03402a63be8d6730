#include "variation.h"

#include "rules/count.h"

enum { MOST_TAKEN_BACK = 5, MOST_ROOM = 8, TRIES = 60 };

/* Only stones of `colour`, unless that is EMPTY. */
static void take_back_near(Board *board, Point centre, Colour colour, int count, Random *random) {
    for (int tries = TRIES * count; tries > 0 && count > 0; tries--) {
        Point point = random_below(random, board_points(board));
        Colour stone = board->stone[point];
        if (stone == EMPTY || (colour != EMPTY && stone != colour) ||
            point_distance(board->size, point, centre) > 1 + random_below(random, 2))
            continue;
        board->stone[point] = EMPTY;
        count--;
    }
    board_arrange(board, board->size, board->stone);
}

bool vary_border(const Board *end, Random *random, Board *varied) {
    for (int i = 0; i < TRIES; i++) {
        Point centre = random_below(random, board_points(end));
        if (end->stone[centre] == EMPTY ||
            point_line(end->size, centre) > 1 + random_below(random, 4) ||
            board_chains_beside(end, centre, opponent(end->stone[centre])).count == 0)
            continue;
        *varied = *end;
        take_back_near(varied, centre, EMPTY, 2 + random_below(random, MOST_TAKEN_BACK - 1),
                       random);
        return varied->hash != end->hash;
    }
    return false;
}

/* The empty points that `colour` has, together with its stones, around `centre`. */
static int room_around(const Board *board, Point centre, Colour colour) {
    uint8_t hostile[MAX_POINTS] = {0};
    for (int point = 0; point < board_points(board); point++)
        hostile[point] = board->stone[point] == opponent(colour);
    bool seen[MAX_POINTS] = {0};
    Point points[MAX_POINTS];
    unsigned borders;
    int count = flood_region(board->size, hostile, centre, seen, points, &borders), room = 0;
    for (int i = 0; i < count; i++)
        room += board->stone[points[i]] == EMPTY;
    return room;
}

/* A stone that captures nothing, and is not in atari. Later ones stay close to it. */
static void add_near(Board *board, Point centre, Colour colour, int count, Random *random) {
    int reach = 2;
    for (int tries = TRIES * count; tries > 0 && count > 0; tries--) {
        Point point = random_below(random, board_points(board));
        if (board->stone[point] != EMPTY || point_distance(board->size, point, centre) > reach ||
            board_liberties_after(board, colour, point) < 2 ||
            board_captures_at(board, colour, point) > 0)
            continue;
        board_play(board, colour, point);
        centre = point;
        reach = 1 + random_below(random, 2);
        count--;
    }
}

bool vary_eye_space(const Board *end, Random *random, Board *varied) {
    Point centre = random_below(random, board_points(end));
    Colour colour = end->stone[centre];
    if (colour == EMPTY || room_around(end, centre, colour) > MOST_ROOM)
        return false;
    *varied = *end;
    take_back_near(varied, centre, colour, random_below(random, 4), random);
    take_back_near(varied, centre, opponent(colour), random_below(random, 2), random);
    add_near(varied, centre, colour, random_below(random, 5) / 2, random);
    add_near(varied, centre, opponent(colour), random_below(random, 4), random);
    return varied->hash != end->hash;
}

bool vary_contact(const Board *board, Random *random, Board *varied) {
    for (int i = 0; i < TRIES; i++) {
        Point point = random_below(random, board_points(board));
        Colour colour = board->stone[point];
        if (colour == EMPTY || board_chains_beside(board, point, opponent(colour)).count == 0)
            continue;
        *varied = *board;
        varied->stone[point] = EMPTY;
        board_arrange(varied, board->size, varied->stone);
        add_near(varied, point, colour, random_below(random, 2), random);
        return varied->hash != board->hash;
    }
    return false;
}

Board swapped(const Board *board) {
    Board other = *board;
    for (int point = 0; point < board_points(board); point++)
        if (board->stone[point] != EMPTY)
            other.stone[point] = opponent(board->stone[point]);
    board_arrange(&other, board->size, other.stone);
    return other;
}
