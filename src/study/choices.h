/* The engine's choices in one position, with what each costs. They get better with every visit:
 *
 *     choices_start(&choices, game, to_move, tried, tried_count, search);
 *     while (choices_visit(&choices, search, evaluator))
 *         choices_read(&choices, search, evaluator, &reading);
 */
#pragma once

#include "review/position.h"

enum { ENGINE_CHOICES = 6, MAX_TRIED = 4, MAX_CHOICES = ENGINE_CHOICES + MAX_TRIED };

typedef struct {
    ReviewPosition position;
    int tried_count;
    Point tried[MAX_TRIED]; /* the record's own next moves, which get a price too */
    int visits, enough;
} Choices;

typedef struct {
    Candidate candidate;
    float cost; /* in points, beside the first choice */
    Grade grade;
} Choice;

typedef struct {
    ReviewStep step; /* its lead and ownership */
    float progress;  /* from 0 to 1 */
    int count;
    Choice at[MAX_CHOICES]; /* the engine's move first, then by cost */
} ChoicesReading;

/* `tried` may hold anything: illegal moves are left out. */
void choices_start(Choices *choices, const Game *game, Colour to_move, const Point *tried,
                   int tried_count, Search *search);

/* False once more visits would be a waste of the battery. */
bool choices_visit(Choices *choices, Search *search, Evaluator *evaluator);

/* After at least one call of choices_visit. */
void choices_read(const Choices *choices, Search *search, Evaluator *evaluator,
                  ChoicesReading *reading);
