/* Inside the lessons: a learner's move on a copy of the game, and the judges of each task. */
#pragma once

#include "lessons/exercise.h"

typedef struct {
    const Exercise *exercise; /* as it stood before the move */
    Game game;                /* after it; whatever a judge plays here is shown to the learner */
    Point move;
    Attempt attempt;
} Trial;

/* Gives the trial of a legal move its result. */
typedef void Judge(Trial *trial);

Judge judge_place, judge_capture, judge_atari, judge_allowed, judge_ko; /* judge_rules.c */
Judge judge_escape, judge_chase;                                        /* judge_chase.c */
Judge judge_live, judge_kill, judge_connect, judge_cut;                 /* judge_shape.c */
Judge judge_opening, judge_closing, judge_finish;                       /* judge_area.c */
Judge judge_fork, judge_threat, judge_guard;                            /* judge_atari.c */
Judge judge_pattern, judge_breathing;                                   /* judge_pattern.c */
Judge judge_fight;                                                      /* judge_fight.c */
Judge judge_endgame;                                                    /* judge_endgame.c */

Point fight_hint(const Exercise *exercise);
Point endgame_hint(const Exercise *exercise);

/* Whether White has played on the point that was to be guarded. */
bool is_cut(const Exercise *exercise);

/* For an empty point, in an exercise that asks for pointing. */
Attempt judge_pointing(const Exercise *exercise, Point point);

/* How many moves of a chase may be no atari. */
enum { NET = 1, LOOSE_NET = 2, SLOW_CHASE = 3 };

/* chase_read, giving the line with the fewest quiet moves. */
bool chase_catches(const Board *board, Point target, Colour to_move, int quiet_moves,
                   ChaseLine *line);

/* The first move of the plainest way to catch `target`; NO_POINT if it is gone. */
Point chase_hint(const Board *board, Point target);

/* Ends a wrong try at White's target, which is said to have escaped only if that is certain. */
void conclude_uncaptured(Trial *trial);

void trial_conclude(Trial *trial, AttemptResult result, Remark remark);

/* Plays for the side to move, who passes if the rules refuse `point`. */
void trial_play(Trial *trial, Point point);
void trial_play_line(Trial *trial, const ChaseLine *line);

void trial_mark(Trial *trial, Point point);
void trial_mark_liberties(Trial *trial, Point stone);

/* How many liberties the chain of `stone` has once its owner has played `point`; 0 if he may not.
 */
int liberties_after_move(const Game *game, Point stone, Point point);

/* The move that leaves the chain of `stone` the most liberties, by extending or by capturing; or
 * PASS if none leaves it two. */
Point best_rescue(const Game *game, Point stone);
