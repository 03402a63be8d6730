/* A game at the terminal, apart from how it is shown: who plays, and what they have to be told. */
#pragma once

#include "engine/engine.h"
#include "files/record_file.h"
#include "play/concession.h"
#include "sgf/record.h"
#include "words/words.h"

enum { RUNG_FRIEND = 0 };

typedef struct {
    int rung;      /* the computer's, or RUNG_FRIEND */
    Colour person; /* against the computer */
} Seats;

/* What was refused once with a warning, and is done if the very next command repeats it. */
typedef enum { CONFIRM_NONE, CONFIRM_PASS, CONFIRM_RESIGN, CONFIRM_REPLACE } Confirmation;

typedef struct {
    Buffer kept_path;  /* rewritten after every change; empty until there is one */
    Buffer saved_path; /* what a bare "save" means */
    RecordDate date;   /* when the game began; empty until it is first written */
    bool may_replace;  /* whether that file holds nothing but this game */
    bool has_failed;   /* keeping the game has, and the player has been told */
} Storage;

typedef struct {
    Engine *engine;
    const Words *words;
    bool is_seeded; /* so the computer's choices must not depend on a clock */
    Seats seats;
    Game game;
    SgfStatedResult loaded_result; /* until the game is changed */
    Storage storage;

    Buffer messages;         /* lines about the last command, and what followed it */
    bool marked[MAX_POINTS]; /* the points that they are about */
    Point suggestion;        /* the hint's point, or NO_POINT */
    bool shows_count;
    Confirmation to_confirm, confirmed; /* by the next command, and by this one */
    Concession conceded;                /* the most that the computer has, in this game */
    bool offer_stands;
    bool is_finishing; /* the computer moves for the people too */
    bool has_quit;
} Terminal;

/* Frees what it has gathered, but not the engine or words. */
void terminal_release(Terminal *terminal);

/* Forgets the messages and the marks, before a new command. */
void terminal_clear_messages(Terminal *terminal);

static inline Phase terminal_phase(const Terminal *terminal) {
    return game_phase(&terminal->game);
}

bool terminal_is_computer(const Terminal *terminal, Colour colour);
bool terminal_awaits_computer(const Terminal *terminal);
bool terminal_computer_has_resigned(const Terminal *terminal);

/* Whether the count is on show: asked for, being agreed, or the end of the game. */
bool terminal_shows_count(const Terminal *terminal);

/* The chains that the judge takes for dead. */
void terminal_find_dead(Terminal *terminal, bool *dead);
