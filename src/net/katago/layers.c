/* A convolution's weights lie in the file as [row][column][input][output], and a matrix's as
 * [input][output]. */
#include "net/katago/layers.h"

#include <math.h>
#include <string.h>

enum { MAX_SIDE = 9 };

typedef struct {
    int side, inputs, outputs;
    FloatArray weights;
} Filters;

static bool is_well(Loader *loader) {
    return reader_expect(&loader->reader, !loader->net->arena.failed, "out of memory");
}

void *loader_take(Loader *loader, size_t bytes) {
    void *memory = is_well(loader) ? arena_take(&loader->net->arena, bytes) : NULL;
    return is_well(loader) ? memory : NULL;
}

static void expect_channels(Loader *loader, int channels) {
    int stated = reader_integer(&loader->reader, 1, 3 * MAX_CHANNELS);
    reader_expect(&loader->reader, stated == channels,
                  "its channels do not match the layer before");
}

static int read_outputs(Loader *loader) {
    int outputs = reader_integer(&loader->reader, 1, MAX_CHANNELS);
    loader->widest = outputs > loader->widest ? outputs : loader->widest;
    return outputs;
}

static Filters read_filters(Loader *loader, int inputs) {
    Reader *reader = &loader->reader;
    reader_name(reader);
    Filters filters = {.side = reader_integer(reader, 1, MAX_SIDE), .inputs = inputs};
    int columns = reader_integer(reader, 1, MAX_SIDE);
    expect_channels(loader, inputs);
    filters.outputs = read_outputs(loader);
    int dilation = reader_integer(reader, 1, MAX_SIDE);
    if (dilation * reader_integer(reader, 1, MAX_SIDE) > 1 || columns != filters.side ||
        columns % 2 == 0)
        reader_lack(reader, "a dilated or uneven convolution at ", reader->layer);
    filters.weights = reader_array(reader, (size_t)columns * columns * inputs * filters.outputs);
    return filters;
}

static float filter_weight(const Filters *filters, int tap, int input, int output) {
    return array_at(filters->weights,
                    ((size_t)tap * filters->inputs + input) * filters->outputs + output);
}

int load_stem(Loader *loader, Stem *stem, int inputs) {
    Filters filters = read_filters(loader, inputs);
    int taps = filters.side * filters.side, stride = padded(filters.outputs);
    *stem = (Stem){filters.side, filters.outputs,
                   loader_take(loader, sizeof(float) * inputs * taps * stride)};
    float *row = stem->patterns;
    for (int input = 0; row && input < inputs; input++)
        for (int tap = taps - 1; tap >= 0; tap--, row += stride)
            for (int output = 0; output < filters.outputs; output++)
                row[output] = filter_weight(&filters, tap, input, output);
    return filters.outputs;
}

int load_convolution(Loader *loader, Convolution *layer, int inputs) {
    const Kernel *kernel = loader->net->kernel;
    Filters filters = read_filters(loader, inputs);
    if (filters.side > 3)
        reader_lack(&loader->reader, "a convolution wider than 3x3 at ", loader->reader.layer);
    *layer = (Convolution){padded(inputs), padded(filters.outputs), filters.side == 1, -INFINITY};
    if (is_well(loader))
        convolution_init(layer, kernel, &loader->net->arena);
    Filter filter = {0};
    for (int output = 0; output < filters.outputs && is_well(loader); output++) {
        for (int tap = 0; tap < convolution_taps(layer); tap++)
            for (int input = 0; input < inputs; input++)
                filter.taps[tap][input] = filter_weight(&filters, tap, input, output);
        kernel->pack(kernel, layer, output, &filter);
    }
    return filters.outputs;
}

static int fill_dense(Loader *loader, Dense *layer, const Filters *filters) {
    if (is_well(loader))
        dense_init(layer, &loader->net->arena, filters->inputs, filters->outputs, -INFINITY);
    for (int input = 0; input < filters->inputs && is_well(loader); input++)
        for (int output = 0; output < filters->outputs; output++)
            layer->weights[input * padded(filters->outputs) + output] =
                filter_weight(filters, 0, input, output);
    return filters->outputs;
}

int load_final_convolution(Loader *loader, Dense *layer, int inputs) {
    Filters filters = read_filters(loader, inputs);
    if (filters.side > 1)
        reader_lack(&loader->reader, "a last convolution wider than 1x1 at ", loader->reader.layer);
    return fill_dense(loader, layer, &filters);
}

int load_matrix(Loader *loader, Dense *layer, int inputs) {
    reader_name(&loader->reader);
    expect_channels(loader, inputs);
    Filters matrix = {.side = 1, .inputs = inputs, .outputs = read_outputs(loader)};
    matrix.weights = reader_array(&loader->reader, (size_t)inputs * matrix.outputs);
    return fill_dense(loader, layer, &matrix);
}

void load_bias(Loader *loader, Dense *layer) {
    reader_name(&loader->reader);
    expect_channels(loader, layer->outputs);
    FloatArray bias = reader_array(&loader->reader, (size_t)layer->outputs);
    for (int c = 0; c < layer->outputs && is_well(loader); c++)
        layer->bias[c] = array_at(bias, c);
}

static Curve read_curve(Loader *loader) {
    enum { FIRST_WITH_CHOICE = 11 };
    static const char *const NAMES[] = {[CURVE_IDENTITY] = "ACTIVATION_IDENTITY",
                                        [CURVE_RELU] = "ACTIVATION_RELU",
                                        [CURVE_MISH] = "ACTIVATION_MISH"};
    reader_name(&loader->reader);
    if (loader->version < FIRST_WITH_CHOICE)
        return CURVE_RELU;
    const char *name = reader_word(&loader->reader);
    for (Curve curve = CURVE_IDENTITY; curve <= CURVE_MISH; curve++)
        if (strcmp(name, NAMES[curve]) == 0)
            return curve;
    reader_lack(&loader->reader, "the activation ", name);
    return CURVE_IDENTITY;
}

void load_curve(Loader *loader, Activation *layer, int channels) {
    *layer = (Activation){.channels = channels, .curve = read_curve(loader)};
    layer->scale = loader_take(loader, sizeof(float) * padded(channels));
    layer->shift = loader_take(loader, sizeof(float) * padded(channels));
    for (int c = 0; layer->shift && c < channels; c++)
        layer->scale[c] = 1;
}

void load_normalised(Loader *loader, Activation *layer, int channels) {
    Reader *reader = &loader->reader;
    reader_name(reader);
    expect_channels(loader, channels);
    float epsilon = reader_positive(reader);
    bool has_scale = reader_integer(reader, 0, 1);
    bool has_bias = reader_integer(reader, 0, 1);
    FloatArray mean = reader_array(reader, channels);
    FloatArray variance = reader_array(reader, channels);
    FloatArray scale = has_scale ? reader_array(reader, channels) : (FloatArray){0};
    FloatArray bias = has_bias ? reader_array(reader, channels) : (FloatArray){0};
    load_curve(loader, layer, channels);
    for (int c = 0; c < channels && is_well(loader); c++) {
        float spread = array_at(variance, c) + epsilon;
        reader_expect(reader, spread > 0, "a variance is negative");
        layer->scale[c] = (has_scale ? array_at(scale, c) : 1) / sqrtf(spread);
        layer->shift[c] = (has_bias ? array_at(bias, c) : 0) - layer->scale[c] * array_at(mean, c);
    }
}
