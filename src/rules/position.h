/* All that bears on the next move: the stones, the rules, the turn and the history. It is what an
 * evaluator is asked about, and a small value that can be copied and played on, unlike a Game. */
#pragma once

#include "rules/game.h"

/* How far a Position can be played on. */
enum { MAX_DEPTH = 160 };

enum { RECENT_MOVES = 5 };

typedef struct {
    Board board;
    Rules rules;
    /* All that White adds to a count by area. Territory and prisoners come to the same as area,
     * less a point for each stone played, so under that counting it follows the moves. */
    float komi;
    bool stones_cost; /* so it does */
    bool marks_dead;  /* two passes would lead to marking, and not to the count */
    Colour to_move;
    Point recent[RECENT_MOVES]; /* the last first: a point, PASS, or NO_POINT if unknown */
    int passes;                 /* in a row; 2 ends the game */

    const Game *game; /* whose earlier boards count; NULL if there is none */
    int depth;        /* moves played on since; hashes[depth] is the board's */
    uint64_t hashes[MAX_DEPTH + 1];
    bool ever_taken[MAX_POINTS]; /* a move elsewhere cannot repeat a position */
} Position;

/* `game` must outlive the position, unchanged. If `to_move` also made the last move, the recent
 * moves count as unknown. */
void position_init(Position *position, const Game *game, Colour to_move);

/* Without a history. */
void position_from_board(Position *position, const Board *board, const Rules *rules,
                         Colour to_move);

/* A game's stones and prisoners, without its history. */
void position_without_history(Position *position, const Game *game, Colour to_move);

/* A legal point, PASS, or NO_POINT, which gives up the turn without bringing the end nearer. */
void position_play(Position *position, Point point);

void position_forget_recent(Position *position);

/* Never a suicide: where the rules allow one, it is still not worth a thought. */
bool position_is_legal(const Position *position, Point point);

/* Whether ko or superko, and nothing else, forbids the point. */
bool position_repeats(const Position *position, Point point);

/* Equal for positions that differ only in their recent moves, which hint at the best play without
 * changing it. */
uint64_t position_hash(const Position *position);

/* The count as the board stands, for the side to move. */
float position_margin(const Position *position);

/* Whether this is Capture Go, and the side to move wins with its next stone. */
bool position_wins_by_capture(const Position *position);
