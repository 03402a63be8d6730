/* Loads a model: chooses a kernel, and packs each layer for it. */
#include "net/net.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "net/weights.h"

static bool load_convolution(const Net *net, Convolution *layer, int inputs, Halves *weights,
                             Halves *bias) {
    int outputs = net->shape.width;
    *layer = (Convolution){.inputs = padded(inputs), .outputs = padded(outputs)};
    layer->filters = lines_new(net->kernel->filter_bytes(layer));
    layer->bias = floats_new(1, layer->outputs);
    if (!layer->filters || !layer->bias)
        return false;
    Filter filter = {0};
    for (int output = 0; output < outputs; output++) {
        for (int tap = 0; tap < FILTER_TAPS; tap++)
            halves_read(weights, filter.taps[tap], inputs);
        net->kernel->pack(net->kernel, layer, output, &filter);
    }
    halves_read(bias, layer->bias, outputs);
    return true;
}

/* `bias` is NULL for a layer without one. */
static bool load_dense(Dense *layer, int inputs, int outputs, float floor, Halves *weights,
                       Halves *bias) {
    *layer = (Dense){.inputs = inputs, .outputs = outputs, .floor = floor};
    layer->weights = floats_new(inputs, padded(outputs));
    layer->bias = floats_new(1, padded(outputs));
    if (!layer->weights || !layer->bias)
        return false;
    for (int output = 0; output < outputs; output++)
        for (int input = 0; input < inputs; input++)
            halves_read(weights, &layer->weights[input * padded(outputs) + output], 1);
    if (bias)
        halves_read(bias, layer->bias, outputs);
    return true;
}

static bool load_trunk(Net *net, Halves *arrays) {
    int width = net->shape.width;
    bool ok = load_convolution(net, &net->stem, MODEL_PLANES, &arrays[ARRAY_STEM],
                               &arrays[ARRAY_STEM_BIAS]);
    for (int i = 0; ok && i < 2 * net->shape.blocks; i++) {
        ok = load_convolution(net, &net->tower[i], width, &arrays[ARRAY_TOWER],
                              &arrays[ARRAY_TOWER_BIAS]);
    }
    for (int i = 0; ok && i < shape_pools(net->shape); i++)
        ok = load_dense(&net->pools[i], 2 * width, width, -INFINITY, &arrays[ARRAY_POOL], NULL);
    return ok;
}

static bool load_heads(Net *net, Halves *arrays) {
    int width = net->shape.width;
    int hidden = net->shape.hidden;
    return load_dense(&net->head, width, width, 0, &arrays[ARRAY_HEAD], &arrays[ARRAY_HEAD_BIAS]) &&
           load_dense(&net->point, width, MODEL_POINT_OUTPUTS, -INFINITY, &arrays[ARRAY_POINT],
                      &arrays[ARRAY_POINT_BIAS]) &&
           load_dense(&net->hidden, 3 * width, hidden, 0, &arrays[ARRAY_HIDDEN],
                      &arrays[ARRAY_HIDDEN_BIAS]) &&
           load_dense(&net->whole, hidden, MODEL_WHOLE_OUTPUTS, -INFINITY, &arrays[ARRAY_WHOLE],
                      &arrays[ARRAY_WHOLE_BIAS]);
}

const char *net_kernel_at(int index) {
    const Kernel *kernel = kernel_at(index);
    return kernel ? kernel->name : NULL;
}

static const Kernel *find_kernel(const char *name, Error *error) {
    char choices[64] = "";
    for (int i = 0; kernel_at(i); i++) {
        if (!name || strcmp(name, net_kernel_at(i)) == 0)
            return kernel_at(i);
        size_t used = strlen(choices);
        (void)snprintf(choices + used, sizeof choices - used, "%s%s", i ? ", " : "",
                       net_kernel_at(i));
    }
    error_set(error, "this processor has the kernels %s, but not '%s'", choices, name);
    return NULL;
}

Net *net_load_for_kernel(const void *bytes, size_t length, const char *kernel_name, Error *error) {
    Model model;
    const Kernel *kernel = find_kernel(kernel_name, error);
    if (!kernel || !model_open(&model, bytes, length, error))
        return NULL;
    Net *net = calloc(1, sizeof *net);
    if (net) {
        net->kernel = kernel;
        net->shape = model.shape;
    }
    if (!net || !load_trunk(net, model.arrays) || !load_heads(net, model.arrays)) {
        net_free(net);
        error_set(error, "not enough memory for the network");
        return NULL;
    }
    return net;
}

Net *net_load(const void *bytes, size_t length, Error *error) {
    return net_load_for_kernel(bytes, length, NULL, error);
}

const char *net_kernel(const Net *net) {
    return net->kernel->name;
}

static void convolution_free(Convolution *layer) {
    free(layer->filters);
    free(layer->bias);
}

static void dense_free(Dense *layer) {
    free(layer->weights);
    free(layer->bias);
}

void net_free(Net *net) {
    if (!net)
        return;
    convolution_free(&net->stem);
    for (int i = 0; i < 2 * net->shape.blocks; i++)
        convolution_free(&net->tower[i]);
    for (int i = 0; i < shape_pools(net->shape); i++)
        dense_free(&net->pools[i]);
    dense_free(&net->head);
    dense_free(&net->point);
    dense_free(&net->hidden);
    dense_free(&net->whole);
    free(net);
}
