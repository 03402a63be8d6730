/* Reading one layer of a KataGo model, and packing it for the kernel. */
#pragma once

#include "net/family.h"
#include "net/katago/reader.h"

typedef struct {
    Reader reader;
    Net *net;
    int version;
    int widest; /* the most channels of any layer so far */
    int blocks_left;
} Loader;

/* The first convolution. Its inputs are bits, and mostly 0, so each that is set adds its pattern
 * to the points around it. */
typedef struct {
    int side, outputs;
    float *patterns; /* [input][row][column][padded output], as they lie on the board */
} Stem;

/* Memory from the network's arena; running out fails the reader. */
void *loader_take(Loader *loader, size_t bytes);

/* Each of these insists on `inputs` channels, and returns how many it gives. */
int load_stem(Loader *loader, Stem *stem, int inputs);
int load_convolution(Loader *loader, Convolution *layer, int inputs);
int load_matrix(Loader *loader, Dense *layer, int inputs);

/* A 1×1 convolution that gives a result, and so stays in fp32. */
int load_final_convolution(Loader *loader, Dense *layer, int inputs);

void load_bias(Loader *loader, Dense *layer);

/* A batch normalisation and the curve after it. */
void load_normalised(Loader *loader, Activation *layer, int channels);

/* A curve alone. */
void load_curve(Loader *loader, Activation *layer, int channels);
