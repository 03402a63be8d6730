/* One of KataGo's convolutional networks, packed for a kernel. docs/katago.md has the file. */
#pragma once

#include "net/katago/layers.h"

enum { KATAGO_PLANES = 22, KATAGO_GLOBALS = 19, MAX_NESTING = 3 };

/* A side branch, whose mean and maximum over the board shift every point of the main one. */
typedef struct {
    Convolution convolution;
    Activation activation;
    Dense to_shift;
} Pooling;

typedef struct Block Block;
typedef struct {
    int count;
    Block *blocks;
} Stack;

/* x += last(middle(y)), where y = first(enter(x)), with the pooling added or the inner blocks run
 * on it. An ordinary block has neither. */
struct Block {
    Activation enter, middle;
    Convolution first, last;
    bool pools;
    Pooling pooling;
    Stack inner;
};

typedef struct {
    Convolution first;
    Pooling pooling;
    Activation activation;
    Dense moves;             /* the policy, then from version 12 the optimistic one */
    Dense pass_hidden, pass; /* from the pooling; the hidden layer is from version 15 */
    Activation pass_activation;
} PolicyHead;

typedef struct {
    Convolution first;
    Activation activation, hidden_activation;
    Dense hidden, outcome, score, ownership;
} ValueHead;

/* What the value head's outputs are multiplied by. */
typedef struct {
    float score, spread, lead, time, win_error, score_error;
} Units;

typedef struct {
    int version, widest;
    Units units;
    Stem stem;
    Dense globals;
    Stack trunk;
    Activation tip;
    PolicyHead policy;
    ValueHead value;
} KatagoWeights;

bool katago_load(Net *net, const uint8_t *bytes, size_t length, Error *error);
