/* What a family of networks provides, and is given. Private to src/net. */
#pragma once

#include "net/kernel.h"
#include "net/net.h"

typedef struct {
    /* Fills in the Net's weights, name and traits, with memory from its arena. Running out of
     * that needs no error. */
    bool (*load)(Net *net, const uint8_t *bytes, size_t length, Error *error);
    /* What one evaluator works in. */
    void *(*workspace_new)(const Net *net, Arena *arena);
    /* `komi` stands in for the position's own. */
    void (*run)(Evaluator *evaluator, const Position *position, float komi, Evaluation *evaluation);
} Family;

extern const Family FAMILY_NEFES, FAMILY_KATAGO;

struct Net {
    const Family *family;
    const Kernel *kernel;
    Arena arena;
    const void *weights; /* the family's */
    NetTraits traits;
};

struct Evaluator {
    const Net *net;
    Arena arena;
    void *workspace; /* the family's */
    float optimism;
    int size, points;       /* of the position in hand */
    Point seen[MAX_POINTS]; /* where the network sees each point */
};

/* Sets the size, the points and where they are seen. */
void evaluator_face(Evaluator *evaluator, int size, int symmetry);

/* Finite weights can still overflow, and a NaN would poison a whole search tree. */
float finite_or_zero(float value);
float sigmoid(float logit);
