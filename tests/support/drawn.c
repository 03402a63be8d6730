#include "support/drawn.h"

#include <stdio.h>
#include <string.h>

#include "support/test.h"

typedef struct {
    int size;
    uint8_t stones[MAX_POINTS];
    bool marks[MAX_POINTS];
} Picture;

static Picture read_picture(const char *text) {
    Picture picture = {0};
    int count = 0;
    for (; *text; text++) {
        if (*text == ' ' || *text == '\n')
            continue;
        assert_true(count < MAX_POINTS && strchr("XxOo.*", *text));
        if (strchr("XxOo", *text))
            picture.stones[count] = strchr("Xx", *text) ? BLACK : WHITE;
        picture.marks[count++] = strchr("xo*", *text) != NULL;
    }
    while (picture.size * picture.size < count)
        picture.size++;
    assert_int_equal(picture.size * picture.size, count);
    return picture;
}

void game_from_picture(Game *game, const char *picture, Colour to_move) {
    Picture read = read_picture(picture);
    Board board;
    board_arrange(&board, read.size, read.stones);
    Rules rules = rules_default(read.size, 0);
    game_init_from(game, &rules, &board, to_move);
}

void assert_board_shows(const Board *board, const char *picture) {
    Picture read = read_picture(picture);
    assert_int_equal(board->size, read.size);
    for (int point = 0; point < board_points(board); point++)
        if (board->stone[point] != read.stones[point])
            fail_msg("%s is %s, not %s", point_name(read.size, point).text,
                     colour_name(board->stone[point]), colour_name(read.stones[point]));
}

void assert_marks_match(const bool *marks, const char *picture) {
    Picture read = read_picture(picture);
    for (int point = 0; point < read.size * read.size; point++)
        if (marks[point] != read.marks[point])
            fail_msg("%s should%s be marked", point_name(read.size, point).text,
                     marks[point] ? " not" : "");
}

Point at(const Game *game, const char *name) {
    Point point = point_parse(game->rules.size, name);
    assert_int_not_equal(point, NO_POINT);
    return point;
}

void play_moves(Game *game, const char *moves) {
    char name[8];
    for (int length; sscanf(moves, "%7s%n", name, &length) == 1; moves += length) {
        Legality legality = game_play(game, at(game, name)).legality;
        if (legality != MOVE_LEGAL)
            fail_msg("%s was refused: %s", name, legality_name(legality));
    }
}
