/* The computer player as an engine for the Go Text Protocol, version 2. */
#pragma once

#include <stdio.h>

#include "engine/engine.h"

typedef struct {
    Strength strength;    /* `timed` is decided for each move */
    double seconds;       /* for each move; 0 if not given */
    Rules rules;          /* to begin with; their board and handicap are not read */
    bool rules_are_given; /* so a record's RU does not change them */
    const char *charset;  /* of the records that are loaded; NULL for their own */
    bool may_resign, ponders;
    bool poses_as_katago; /* in `name` and `version`, which some boards insist on */
} GtpSettings;

/* Answers the commands from the descriptor `input` until quit or their end. False when out of
 * memory. */
bool gtp_serve(Engine *engine, const GtpSettings *settings, int input, FILE *output);
