/* An online game as its events have left it: seats, offers and clocks.
 *
 * A server holds thousands of tables and a Game is 55 kB, so a table holds none. Functions that
 * need the board take a Game that table_replay has brought to this table's position.
 * A table's own times are play time: see uptime.h. */
#pragma once

#include "online/record.h"
#include "online/refusal.h"
#include "rules/game.h"

typedef enum {
    TABLE_ABSENT, /* no event yet: the game does not exist */
    TABLE_WAITING,
    TABLE_CANCELLED,
    TABLE_EXPIRED,
    TABLE_SEATED, /* the Game tells the rest */
} Seating;

typedef struct {
    Record record; /* whole: nothing is skipped */
    Seating seating;
    Colour undo_asker, rematch_asker; /* or EMPTY */
    bool rematched;
    bool marked;         /* someone has changed the marking of dead stones */
    bool clocks_started; /* both have moved, so both are known to be there */
    Colour running;      /* whose clock runs, or EMPTY */
    int64_t clocks[COLOURS], clocks_read_at;
    int64_t owed[COLOURS];      /* increments of undone moves that the clocks could not yet spare */
    int64_t began_at, moved_at; /* the second move, and the latest */
    Colour awaited;             /* who has yet to answer an accepted marking, or EMPTY */
    int64_t answer_due_at;
    Colour yet_to_begin; /* whose first move has a time limit, or EMPTY */
    int64_t first_move_due_at;
    bool adjudicated; /* no answer came, so the server marked the stones */
} Table;

/* Forgets everything but the id. */
void table_clear(Table *table);

/* The table must not be TABLE_ABSENT. */
void table_replay(const Table *table, Game *game);

/* Applies `news`, which begins where the table ends, and leaves `game` at the new position.
 * False if that is not a possible game, or memory ran out; the table is then cleared. */
bool table_absorb(Table *table, const Record *news, Game *game);

/* Whether the state of play allows `event`. `verdict` explains REFUSED_ILLEGAL_MOVE. */
Refusal table_allows(const Table *table, const Game *game, Event event, Verdict *verdict);

/* The event that time alone has brought about by `now`: a loss on time, or the end of an
 * invitation, of the wait for a first move, or of that for an answer to a marking. False if there
 * is none. */
bool table_event_due(const Table *table, int64_t now, int64_t downtime, Event *event);

/* What the computer, in White's seat, has to do: it grants an undo, declines a rematch, and moves.
 * The time, and a move's point, are left to the caller. */
bool table_computer_due(const Table *table, const Game *game, Event *event);

/* Whether the play time of its events may come to decide the game. */
bool table_goes_by_time(const Table *table);

/* The milliseconds that `colour` has at `play_time`. */
int64_t table_clock(const Table *table, Colour colour, int64_t play_time);

/* The seat that has this token, or EMPTY. */
Colour table_seat_of(const Table *table, const char *token_hash);

GameId table_rematch_id(const Table *table);

/* The opening record of the rematch: the same terms and tokens, with colours swapped. */
bool table_write_rematch(const Table *table, int64_t now, Record *rematch);
