/* A game at the terminal, apart from how it is shown: who plays, what they do, and the news. */
#pragma once

#include "engine/engine.h"
#include "files/record_file.h"
#include "words/words.h"

enum { RUNG_FRIEND = 0 };

typedef struct {
    int rung;      /* the computer's, or RUNG_FRIEND */
    Colour person; /* against the computer */
} Seats;

/* What was refused once with a warning, and is done if the very next order repeats it. */
typedef enum { DOUBT_NONE, DOUBT_PASS, DOUBT_RESIGN, DOUBT_REPLACE } Doubt;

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
    Seats seats;
    Game game;
    Storage storage;

    Buffer news;             /* lines for the player about the last order, and what followed it */
    bool marked[MAX_POINTS]; /* the points that the news is about */
    Point suggestion;        /* the hint's point, or NO_POINT */
    bool shows_count;
    Doubt doubt, last_doubt;
    bool offer_stands, offer_was_made; /* the computer's, to resign */
    bool is_finishing;                 /* the computer moves for the people too */
    bool has_quit;
} Sitting;

/* Frees what the sitting has gathered, but not the engine or words. */
void sitting_release(Sitting *sitting);

/* Forgets the news and the marks, before a new order. */
void sitting_clear(Sitting *sitting);

static inline bool sitting_is_over(const Sitting *sitting) {
    return game_phase(&sitting->game) != PHASE_PLAYING;
}

static inline bool sitting_is_computer(const Sitting *sitting, Colour colour) {
    return sitting->seats.rung != RUNG_FRIEND && colour != sitting->seats.person;
}

/* Call sitting_let_computer_move for as long as this holds. */
bool sitting_awaits_computer(const Sitting *sitting);
void sitting_let_computer_move(Sitting *sitting);

/* What a person does. All but undo and the new game need a running game. */
void sitting_play(Sitting *sitting, Point point);
void sitting_pass(Sitting *sitting);
void sitting_finish(Sitting *sitting);
void sitting_hint(Sitting *sitting);
void sitting_resign(Sitting *sitting);
void sitting_accept(Sitting *sitting);
void sitting_undo(Sitting *sitting);
void sitting_new_game(Sitting *sitting);
