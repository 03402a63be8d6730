/* A class or a club: its members, their games, and what the host has set. A plain value, without
 * sockets or SQL. Members and pairings are known by their index, which never changes. */
#pragma once

#include "online/record.h"
#include "rules/game.h"

enum {
    MAX_MEMBERS = 128,
    MAX_PAIRINGS = 2100, /* a round robin of 64 has 2,016 */
    MAX_ROUNDS = 127,
    MAX_ROOM_TASKS = 30,
    ROOM_CODE_DIGITS = 9,
};

/* In place of a member's index. */
enum { NOBODY = -1, COMPUTER = -2 };

/* A rank is a number of kyu, negated, or of dan. */
enum { LOWEST_RANK = -30, NO_RANK = 0, HIGHEST_RANK = 9 };

/* FORMAT_FREE is no tournament: a round pairs whoever is there and idle. */
typedef enum { FORMAT_FREE, FORMAT_ROUND_ROBIN, FORMAT_SWISS, FORMAT_MCMAHON } Format;

/* RESULT_VOID gives neither side anything. */
typedef enum { RESULT_OPEN, RESULT_BLACK, RESULT_WHITE, RESULT_DRAW, RESULT_VOID } PairingResult;

/* Each is indexed by its enum, and ended by NULL. */
extern const char *const FORMAT_NAMES[], *const RESULT_NAMES[];

typedef struct {
    Seat seat; /* the token is also that of their games; a removed member has none */
    int rank;
    bool plays;     /* is to be paired */
    int challenges; /* a member, or NOBODY */
    uint32_t done;  /* a bit for each task */
} Member;

typedef struct {
    GameId game; /* 0 for a bye, which is Black's win against NOBODY */
    int16_t black, white;
    uint8_t round;   /* 0 for a challenge */
    uint8_t result;  /* a PairingResult */
    uint8_t odds;    /* 0 for an even game, 1 for no komi, or else Black's stones */
    uint8_t rung;    /* of the computer, which takes White */
    bool is_decreed; /* the host set the result */
} Pairing;

/* What the host shows to all. It has no room for words. */
typedef struct {
    int size;                    /* 0 for none */
    char stones[MAX_POINTS + 1]; /* one of SHOWN_STONES for each point */
    char marks[MAX_POINTS + 1];  /* likewise of SHOWN_MARKS */
} ShownBoard;

#define SHOWN_STONES ".XO"
/* None, the last move, a ring, a cross, a triangle, a square, and labels. */
#define SHOWN_MARKS ".*oxtsABCDEFGH123456789"

typedef struct {
    int count;
    char names[MAX_ROOM_TASKS][48]; /* such as "lesson/ladder": the page knows what they mean */
} Tasks;

/* The competition in hand. */
typedef struct {
    int number; /* rises with each new one, so that a late request cannot strike the wrong one */
    Format format;
    int bar, floor; /* McMahon: ranks above and below these start alike */
    int rounds;     /* so far */
    int64_t began_at;
} Tournament;

typedef struct {
    GameId id;
    int code;
    int seq; /* how often it has been stored; 0 if it does not exist */
    char title[4 * MAX_NAME_CHARACTERS + 1];
    int host;
    bool is_locked, gives_handicaps;
    Terms terms;
    Tournament tournament;
    Tasks tasks;
    ShownBoard board;
    int member_count, pairing_count;
    Member members[MAX_MEMBERS];
    Pairing pairings[MAX_PAIRINGS];
} Room;

static inline bool member_is_removed(const Member *member) {
    return member->seat.token_hash[0] == '\0';
}

static inline bool pairing_has(const Pairing *pairing, int member) {
    return pairing->black == member || pairing->white == member;
}

static inline bool is_rank(int rank) {
    return rank >= LOWEST_RANK && rank <= HIGHEST_RANK;
}

/* Steps up from the lowest rank, where one without a rank stands too. */
int rank_level(int rank);

/* Or NOBODY. */
int room_member_with(const Room *room, const char *token_hash);

/* Anyone with the link may look in, until it is locked. */
bool room_lets_see(const Room *room, const char *token_hash);

/* Whether a game of theirs has no result yet. */
bool room_is_busy(const Room *room, int member);

/* Whether the pairing counts for the standings: in a tournament, challenges do not. */
bool room_counts(const Room *room, const Pairing *pairing);

/* Whether the wall shows it: it is being played, or belongs to the latest round. */
bool room_shows(const Room *room, const Pairing *pairing);

/* Notes how a game ended, unless the host has decided otherwise. */
void pairing_settle(Pairing *pairing, Outcome outcome);

/* The opening record of its game, with both seats taken. */
bool room_write_game(const Room *room, const Pairing *pairing, int64_t now, Record *record);

bool shown_board_is_sound(const ShownBoard *board);
bool task_name_is_allowed(const char *name);

/* Whether every index and number is within its bounds, as after any order. */
bool room_is_sound(const Room *room);
