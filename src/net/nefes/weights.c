#include "net/nefes/weights.h"

#include <math.h>
#include <stdio.h>

static bool load_convolution(Net *net, Convolution *layer, int inputs, int outputs,
                             Halves *arrays) {
    *layer = (Convolution){.inputs = padded(inputs), .outputs = padded(outputs)};
    if (!convolution_init(layer, net->kernel, &net->arena))
        return false;
    Filter filter = {0};
    for (int output = 0; output < outputs; output++) {
        for (int tap = 0; tap < FILTER_TAPS; tap++)
            halves_read(&arrays[0], filter.taps[tap], inputs);
        net->kernel->pack(net->kernel, layer, output, &filter);
    }
    halves_read(&arrays[1], layer->bias, outputs);
    return true;
}

static void read_dense(Dense *layer, Halves *weights) {
    for (int output = 0; output < layer->outputs; output++)
        for (int input = 0; input < layer->inputs; input++)
            halves_read(weights, &layer->weights[input * padded(layer->outputs) + output], 1);
}

static bool load_dense(Net *net, Dense *layer, int inputs, int outputs, float floor,
                       Halves *arrays) {
    if (!dense_init(layer, &net->arena, inputs, outputs, floor))
        return false;
    read_dense(layer, &arrays[0]);
    halves_read(&arrays[1], layer->bias, outputs);
    return true;
}

/* In `arrays`, a layer's bias follows its weights. The pools have none. */
static bool load_trunk(Net *net, NefesWeights *weights, Halves *arrays) {
    int width = weights->shape.width;
    bool ok = load_convolution(net, &weights->stem, MODEL_PLANES, width, &arrays[ARRAY_STEM]);
    for (int i = 0; ok && i < 2 * weights->shape.blocks; i++)
        ok = load_convolution(net, &weights->tower[i], width, width, &arrays[ARRAY_TOWER]);
    for (int i = 0; ok && i < shape_pools(weights->shape); i++) {
        ok = dense_init(&weights->pools[i], &net->arena, 2 * width, width, -INFINITY);
        if (ok)
            read_dense(&weights->pools[i], &arrays[ARRAY_POOL]);
    }
    return ok;
}

static bool load_heads(Net *net, NefesWeights *weights, Halves *arrays) {
    int width = weights->shape.width;
    int hidden = weights->shape.hidden;
    return load_dense(net, &weights->head, width, width, 0, &arrays[ARRAY_HEAD]) &&
           load_dense(net, &weights->point, width, MODEL_POINT_OUTPUTS, -INFINITY,
                      &arrays[ARRAY_POINT]) &&
           load_dense(net, &weights->hidden, 3 * width, hidden, 0, &arrays[ARRAY_HIDDEN]) &&
           load_dense(net, &weights->whole, hidden, MODEL_WHOLE_OUTPUTS, -INFINITY,
                      &arrays[ARRAY_WHOLE]);
}

bool nefes_load(Net *net, const uint8_t *bytes, size_t length, Error *error) {
    Model model;
    if (!model_open(&model, bytes, length, error))
        return false;
    NefesWeights *weights = arena_take(&net->arena, sizeof *weights);
    if (!weights)
        return false;
    weights->shape = model.shape;
    weights->reads = net->traits.is_calibrated = model.version >= MODEL_VERSION_TAUGHT;
    (void)snprintf(net->traits.name, sizeof net->traits.name, "nefes-b%dc%d", model.shape.blocks,
                   model.shape.width);
    net->weights = weights;
    return load_trunk(net, weights, model.arrays) && load_heads(net, weights, model.arrays);
}
