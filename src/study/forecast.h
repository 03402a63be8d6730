/* Inside life.h: what the network expects of a chain. Nothing here is a proof. */
#pragma once

#include "study/life.h"

typedef struct {
    Evaluator *evaluator;
    Point target;
    Colour owner;
    float komi; /* under which the game is close, so that the network plays on in earnest */
} Forecaster;

Forecaster forecaster_of(Evaluator *evaluator, const Position *position, Point target);

/* As evaluator_run, but ownership is +1 for the chain's owner, whoever is to move. */
void forecast_look(const Forecaster *forecaster, const Position *position, Evaluation *evaluation);

/* The legal moves that are `allowed`, the likeliest first. Returns how many. */
int forecast_moves(const Forecaster *forecaster, const Position *position, const bool *allowed,
                   Point *moves);

/* Plays the fight out, since the network left to itself may prefer a move elsewhere. */
void forecast_fight(const Forecaster *forecaster, const Position *start, Prospect *prospect);
