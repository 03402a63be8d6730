/* Positions written as pictures: X is Black, O is White, a dot is empty, and spaces are ignored.
 * Lower-case x and o are stones too, and * an empty point, that the picture marks. */
#pragma once

#include "rules/game.h"

/* Starts a game from the picture, under the default rules for its size. */
void game_from_picture(Game *game, const char *picture, Colour to_move);

void assert_board_shows(const Board *board, const char *picture);

/* Exactly the picture's marked points are set in `marks`. */
void assert_marks_match(const bool *marks, const char *picture);

/* The point called `name` in this game. */
Point at(const Game *game, const char *name);

/* Plays moves such as "E5 C3 pass" in turn; each must be legal. */
void play_moves(Game *game, const char *moves);
