/* The reference kernel: the definitions, in plain C and fp32. Filters are [tap][input][output]. */
#include <math.h>
#include <string.h>

#include "net/kernel.h"

static size_t filter_bytes(const Convolution *layer) {
    return sizeof(float) * convolution_taps(layer) * (size_t)layer->inputs * (size_t)layer->outputs;
}

static void pack(const Kernel *kernel, Convolution *layer, int output, const Filter *filter) {
    (void)kernel;
    float *weights = layer->filters;
    for (int tap = 0; tap < convolution_taps(layer); tap++) {
        for (int input = 0; input < layer->inputs; input++) {
            weights[(tap * layer->inputs + input) * layer->outputs + output] =
                filter->taps[tap][input];
        }
    }
}

static size_t scratch_bytes(int channels) {
    return sizeof(float) * (size_t)channels;
}

/* sums += values × weights, which are [input][output]. */
static void accumulate(float *restrict sums, const float *values, const float *weights, int inputs,
                       int outputs) {
    for (int input = 0; input < inputs; input++, weights += outputs) {
        if (values[input] == 0)
            continue;
        for (int output = 0; output < outputs; output++)
            sums[output] += values[input] * weights[output];
    }
}

static void convolve_point(const Convolution *layer, const Job *job, int point) {
    size_t inputs = (size_t)layer->inputs;
    size_t outputs = (size_t)layer->outputs;
    int reach = layer->is_pointwise ? 0 : 1;
    const float *weights = layer->filters;
    float *sums = memcpy(job->scratch, layer->bias, sizeof(float) * outputs);
    for (int tap = 0; tap < convolution_taps(layer); tap++, weights += inputs * outputs) {
        int row = point / job->size + tap / 3 - reach;
        int column = point % job->size + tap % 3 - reach;
        if (row >= 0 && row < job->size && column >= 0 && column < job->size) {
            int source = row * job->size + column;
            accumulate(sums, job->input + (size_t)source * inputs, weights, layer->inputs,
                       layer->outputs);
        }
    }
    for (size_t c = 0, at = (size_t)point * outputs; c < outputs; c++, at++) {
        float sum = sums[c] + (job->skip ? job->skip[at] : 0);
        job->output[at] = sum > layer->floor ? sum : layer->floor;
    }
}

static void convolve(const Convolution *layer, const Job *job) {
    for (int point = 0; point < job->size * job->size; point++)
        convolve_point(layer, job, point);
}

static void dense(const Dense *layer, const float *input, int rows, float *output) {
    int outputs = padded(layer->outputs);
    for (int row = 0; row < rows; row++, input += padded(layer->inputs), output += outputs) {
        memcpy(output, layer->bias, sizeof(float) * (size_t)outputs);
        accumulate(output, input, layer->weights, layer->inputs, outputs);
        for (int c = 0; c < outputs; c++)
            output[c] = output[c] > layer->floor ? output[c] : layer->floor;
    }
}

static float bend(Curve curve, float x) {
    if (curve == CURVE_MISH)
        return x * tanhf(log1pf(expf(x)));
    return curve == CURVE_RELU && x < 0 ? 0 : x;
}

static void activate(const Activation *layer, const float *input, int rows, float *output) {
    for (int row = 0; row < rows; row++)
        for (int c = 0; c < padded(layer->channels); c++)
            *output++ = bend(layer->curve, *input++ * layer->scale[c] + layer->shift[c]);
}

static void add(float *restrict sums, const float *values, int count) {
    for (int i = 0; i < count; i++)
        sums[i] += values[i];
}

const Kernel KERNEL_SCALAR = {"scalar", 1,     filter_bytes, pack, scratch_bytes,
                              convolve, dense, activate,     add};
