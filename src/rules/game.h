/* A game: a board with its history, turn order and ending. A plain value of about 55 kB.
 *
 * `board` is always `start` after `moves`, and hashes[n] is the position after n moves. */
#pragma once

#include "rules/count.h"

/* A game that reaches this many moves is over, and counted. */
enum { MAX_MOVES = 4096 };

typedef struct {
    uint8_t colour; /* a Colour */
    Point point;    /* or PASS */
} Move;

typedef enum {
    MOVE_LEGAL,
    MOVE_OFF_BOARD,
    MOVE_OCCUPIED,
    MOVE_SUICIDE,
    MOVE_REPEATS,
    MOVE_GAME_OVER,
} Legality;

typedef struct {
    Legality legality;
    int repeats; /* for MOVE_REPEATS, the number of the move that made that position (0: start) */
} Verdict;

typedef enum { PHASE_PLAYING, PHASE_MARKING, PHASE_OVER } Phase;

typedef enum {
    END_NONE,
    END_COUNT,
    END_RESIGNATION,
    END_TIME,
    END_CAPTURE,
    END_FORFEIT,   /* as a record may say */
    END_NO_RESULT, /* an endless cycle */
} EndReason;

typedef struct {
    EndReason reason;
    Colour winner;     /* EMPTY for a draw, for no result, or while the game goes on */
    int margin_halves; /* for END_COUNT: Black's total less White's */
} Outcome;

typedef struct {
    Rules rules;
    Board start, board;
    Colour first_to_move;
    int captures[COLOURS];         /* stones taken by each Colour */
    int earlier_captures[COLOURS]; /* and before `start`, in a game that is taken up midway */
    bool is_cycling;   /* the simple ko rule has let a position come a third time, with no pass */
    Outcome forfeit;   /* a resignation or a loss on time */
    int resumed_at;    /* the move count at which marking gave way to play; 0 if it has not */
    bool is_restoring; /* by game_resume, and not game_resume_unrestored */
    uint8_t disputed[MAX_POINTS];             /* the stones at that moment */
    int disputed_captures[COLOURS];           /* and the captures */
    bool dead[MAX_POINTS], accepted[COLOURS]; /* the marking */
    int move_count;
    Move moves[MAX_MOVES];
    uint64_t hashes[MAX_MOVES + 1];
} Game;

/* `rules` must pass rules_check. Handicap stones go on their fixed points. */
void game_init(Game *game, const Rules *rules);

/* Starts from any position. rules->handicap then only earns White compensation. The board is
 * cropped if the rules are for a rectangle. */
void game_init_from(Game *game, const Rules *rules, const Board *board, Colour to_move);

Colour game_to_move(const Game *game);

/* Whose turn it was after `move_count` moves. */
Colour game_to_move_after(const Game *game, int move_count);

/* The point of the last move (`back` 0), the one before (1), and so on; or NO_POINT. */
Point game_recent_point(const Game *game, int back);

/* How many passes in a row the game ends with, since play last resumed. */
int game_passes(const Game *game);

/* Whether two passes would lead to marking dead stones, and not to the count as it stands. */
bool game_marks_dead(const Game *game);

Phase game_phase(const Game *game);
Outcome game_outcome(const Game *game);

/* The board as it stands, less any stones that are marked dead. */
void game_count(const Game *game, Count *count);

/* Whether its count is mended by count_restore_territory. */
bool game_restores_territory(const Game *game);

/* The stones taken by `colour` that a count of prisoners starts from. */
int game_prisoners(const Game *game, Colour colour);

/* For a new game from this position, which will know nothing of its prisoners: they join the komi.
 */
Rules game_rules_from_here(const Game *game);

/* game_count, less the stones in `dead` instead; that may be NULL. */
void game_count_without(const Game *game, const bool *dead, Count *count);

/* Judges a move by the board and its history, whoever's turn it is and even after the end. */
Verdict game_check(const Game *game, Colour colour, Point point);

/* Plays for the side to move in a running game. A refused move changes nothing. */
Verdict game_play(Game *game, Point point);

/* Plays whatever game_check allows, as GTP and game records need. */
Verdict game_play_as(Game *game, Colour colour, Point point);

/* As game_play_as, but applies a suicide or a repetition too, still returning its verdict. */
Verdict game_force(Game *game, Colour colour, Point point);

/* Goes back to the position after `move_count` moves, and reopens an ended game. */
void game_rewind(Game *game, int move_count);

/* Takes back one move; false if there is none. */
bool game_undo(Game *game);

/* Ends the game by END_RESIGNATION, END_TIME or END_FORFEIT; false if it is over already. */
bool game_forfeit(Game *game, Colour loser, EndReason reason);

/* Marking dead stones. Each of these returns false, changing nothing, outside PHASE_MARKING. */
bool game_toggle_dead(Game *game, Point stone); /* its whole chain; clears both acceptances */
bool game_accept_dead(Game *game, Colour colour);

/* The next two passes count the board as it stands, and playing on costs no territory. */
bool game_resume(Game *game);

/* As release 1.0.0 did, for the games that it stored: stones added to a territory cost it points.
 */
bool game_resume_unrestored(Game *game);

/* Ends a game that has come to its count with the stones in `dead` taken off, whatever its rules
 * say of marking: for records and programs that judge by themselves. Else changes nothing. */
void game_settle_dead(Game *game, const bool *dead);

/* Stable words for protocols: "occupied", "suicide", "repeats", ...; "count", "resignation", ... */
const char *legality_name(Legality legality);
const char *phase_name(Phase phase);
const char *end_reason_name(EndReason reason);
