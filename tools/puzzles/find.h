/* A puzzle that might go into the collection. It is proposed cheaply, and then checked in steps of
 * rising cost, any of which may drop it. */
#pragma once

#include "scene.h"

enum { MOST_ANSWERS = 3 };

typedef struct {
    int count;
    Point at[MOST_ANSWERS];
} Answers;

typedef struct {
    Puzzle puzzle;
    Answers answers; /* the right first moves */
    int game;        /* that it comes from */
} Find;

/* Each sets the task and one right first move, if there is such a puzzle. A chase comes with all
 * its line, as it is first read. `firm` marks the stones that are known to live. */
bool propose_chase(const Board *board, Point target, int quiet_moves, Puzzle *puzzle);
bool propose_enclosure(const Board *board, const bool *firm, Point target, Puzzle *puzzle);
bool propose_endgame(const Scene *scene, Puzzle *puzzle);

/* Black's right moves in `game`. False if there are none or more than `most`, if a pass would do,
 * or if a move is unproved. */
bool find_answers(const Puzzle *puzzle, Game *game, int most, Answers *answers);
bool is_answer(const Answers *answers, Point point);

/* Extends the main line from its first move, for as long as White has a test with few answers. */
void find_line(Engine *engine, Puzzle *puzzle);

/* Shortens the main line until the puzzle is sound, and names it. False if it never is. */
bool settle_line(Puzzle *puzzle);

/* Whether the goal is the sensible thing to want, in the eyes of one who sees the whole board. */
bool fight_is_sensible(const Scene *scene, const Find *find);
bool endgame_is_sensible(const Scene *scene, const Find *find);

/* A stone of a chain around the zone that would fall if all its liberties inside were filled; or
 * NO_POINT. */
Point weak_wall(const Puzzle *puzzle);

/* Whether the network takes the chains around the zone to live, whoever moves first. */
bool walls_are_firm(const Scene *scene, const Puzzle *puzzle);
