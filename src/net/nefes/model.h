/* A model file, checked and split into its arrays.
 *
 * Little-endian: MODEL_MAGIC; five uint32, which are the version, blocks B, width C, planes P and
 * hidden units H; then the arrays of ModelArray, row-major, as IEEE half-precision numbers;
 * then, optionally, MODEL_SEAL and a uint32: the Adler-32 of all that comes before MODEL_SEAL. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/error.h"
#include "net/layers.h"

#define MODEL_MAGIC "NEFESNET"
#define MODEL_SEAL "ADLER32"

enum {
    MODEL_VERSION = 2,
    MODEL_VERSION_TAUGHT = 2, /* the same arrays; it takes all the planes, and is calibrated */
    MODEL_HEADER_BYTES = 28,
    MODEL_PLANES = 16,
    MODEL_POINT_OUTPUTS = 8,
    MODEL_WHOLE_OUTPUTS = 4,
    MODEL_MAX_BLOCKS = 128,
    MODEL_MAX_WIDTH = 512,
    MODEL_MAX_HIDDEN = 4096,
    BLOCKS_PER_POOL = 3,
};

typedef struct {
    int blocks, width, hidden;
} Shape;

/* In the order of the file. */
typedef enum {
    ARRAY_STEM,        /* [C][3][3][P]: output, row, column, input */
    ARRAY_STEM_BIAS,   /* [C] */
    ARRAY_TOWER,       /* [2B][C][3][3][C] */
    ARRAY_TOWER_BIAS,  /* [2B][C] */
    ARRAY_POOL,        /* [(B - 1) / 3][C][2C]: from the means, then the maxima */
    ARRAY_HEAD,        /* [C][C] */
    ARRAY_HEAD_BIAS,   /* [C] */
    ARRAY_POINT,       /* [8][C] */
    ARRAY_POINT_BIAS,  /* [8] */
    ARRAY_HIDDEN,      /* [H][3C] */
    ARRAY_HIDDEN_BIAS, /* [H] */
    ARRAY_WHOLE,       /* [4][H] */
    ARRAY_WHOLE_BIAS,  /* [4] */
    MODEL_ARRAYS,
} ModelArray;

/* A place in the file's little-endian half-precision numbers. */
typedef struct {
    const uint8_t *next;
} Halves;

typedef struct {
    int version;
    Shape shape;
    Halves arrays[MODEL_ARRAYS];
} Model;

int shape_pools(Shape shape);

/* How many numbers `array` holds. */
size_t shape_array_length(Shape shape, ModelArray array);

/* Without the seal. */
size_t shape_file_bytes(Shape shape);

/* `model` points into `bytes`. Refuses a foreign, newer, cut-off or damaged file. */
bool model_open(Model *model, const void *bytes, size_t length, Error *error);

/* Converts the next `count` numbers, and moves past them. */
void halves_read(Halves *halves, float *values, int count);
