/* What a player can type: a point, or a command by its word, its first letter or its label. */
#pragma once

#include "terminal/sitting.h"

typedef enum { SHOWN_ALWAYS, SHOWN_IN_PLAY, SHOWN_WHEN_OFFERED, SHOWN_IN_LINES } Shown;

typedef struct {
    const char *word; /* the same in every language */
    char letter;
    Shown shown;
    const char *label;             /* a key */
    void (*run)(Sitting *sitting); /* NULL for save, which takes a name */
} Order;

/* Ended by a NULL word. */
extern const Order ORDERS[];

/* Whether a screen has a button for it just now. */
bool order_has_button(const Sitting *sitting, const Order *order);

/* Replaces the news with what comes of `line`. */
void order_obey(Sitting *sitting, const char *line);
