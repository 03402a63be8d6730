/* Checks a model file from end to end, so that nothing later has to doubt it. */
#include "net/nefes/model.h"

#include <string.h>

enum { MAGIC_BYTES = sizeof MODEL_MAGIC - 1, HALF_BYTES = 2 };
enum { SEAL_NAME_BYTES = sizeof MODEL_SEAL - 1, SEAL_BYTES = SEAL_NAME_BYTES + sizeof(uint32_t) };

typedef enum { FIELD_VERSION, FIELD_BLOCKS, FIELD_WIDTH, FIELD_PLANES, FIELD_HIDDEN } Field;

int shape_pools(Shape shape) {
    return (shape.blocks - 1) / BLOCKS_PER_POOL;
}

size_t shape_array_length(Shape shape, ModelArray array) {
    size_t layers = 2 * (size_t)shape.blocks;
    size_t width = (size_t)shape.width;
    size_t hidden = (size_t)shape.hidden;
    const size_t lengths[MODEL_ARRAYS] = {
        [ARRAY_STEM] = width * FILTER_TAPS * MODEL_PLANES,
        [ARRAY_STEM_BIAS] = width,
        [ARRAY_TOWER] = layers * width * FILTER_TAPS * width,
        [ARRAY_TOWER_BIAS] = layers * width,
        [ARRAY_POOL] = (size_t)shape_pools(shape) * width * 2 * width,
        [ARRAY_HEAD] = width * width,
        [ARRAY_HEAD_BIAS] = width,
        [ARRAY_POINT] = MODEL_POINT_OUTPUTS * width,
        [ARRAY_POINT_BIAS] = MODEL_POINT_OUTPUTS,
        [ARRAY_HIDDEN] = hidden * 3 * width,
        [ARRAY_HIDDEN_BIAS] = hidden,
        [ARRAY_WHOLE] = MODEL_WHOLE_OUTPUTS * hidden,
        [ARRAY_WHOLE_BIAS] = MODEL_WHOLE_OUTPUTS,
    };
    return lengths[array];
}

size_t shape_file_bytes(Shape shape) {
    size_t bytes = MODEL_HEADER_BYTES;
    for (ModelArray array = 0; array < MODEL_ARRAYS; array++)
        bytes += HALF_BYTES * shape_array_length(shape, array);
    return bytes;
}

static uint32_t read_uint32(const uint8_t *at) {
    return at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
}

static uint32_t read_field(const uint8_t *file, Field field) {
    return read_uint32(file + MAGIC_BYTES + sizeof(uint32_t) * field);
}

static bool check_identity(const uint8_t *file, size_t length, Error *error) {
    if (length == 0)
        return error_set(error, "the network file is empty");
    if (memcmp(file, MODEL_MAGIC, length < MAGIC_BYTES ? length : MAGIC_BYTES) != 0)
        return error_set(error, "not a nefes network, which begins with " MODEL_MAGIC
                                ", nor one of KataGo's");
    if (length < MODEL_HEADER_BYTES)
        return error_set(error, "the network file is cut off inside its header");
    uint32_t version = read_field(file, FIELD_VERSION);
    if (version > MODEL_VERSION) {
        return error_set(error,
                         "the network file has format %u and needs a newer nefes (this reads %d)",
                         version, MODEL_VERSION);
    }
    return version > 0 || error_set(error, "the network file is damaged: format 0");
}

static bool read_dimension(const uint8_t *file, Field field, const char *name, int limit,
                           int *value, Error *error) {
    uint32_t stated = read_field(file, field);
    if (stated < 1 || stated > (uint32_t)limit) {
        return error_set(error,
                         "the network file is damaged or too large: %u %s (1 to %d are allowed)",
                         stated, name, limit);
    }
    *value = (int)stated;
    return true;
}

static bool read_shape(const uint8_t *file, Shape *shape, Error *error) {
    uint32_t planes = read_field(file, FIELD_PLANES);
    if (planes != MODEL_PLANES) {
        return error_set(error, "the network file is damaged: %u input planes instead of %d",
                         planes, MODEL_PLANES);
    }
    return read_dimension(file, FIELD_BLOCKS, "blocks", MODEL_MAX_BLOCKS, &shape->blocks, error) &&
           read_dimension(file, FIELD_WIDTH, "channels", MODEL_MAX_WIDTH, &shape->width, error) &&
           read_dimension(file, FIELD_HIDDEN, "hidden units", MODEL_MAX_HIDDEN, &shape->hidden,
                          error);
}

/* `end` is where the weights end. */
static bool check_length(const uint8_t *file, size_t length, size_t end, Error *error) {
    size_t extra = length > end ? length - end : 0, expected = end;
    size_t named = extra < SEAL_NAME_BYTES ? extra : SEAL_NAME_BYTES;
    if (extra > 0 && memcmp(file + end, MODEL_SEAL, named) == 0)
        expected += SEAL_BYTES;
    if (length < expected)
        return error_set(error, "the network file is cut off: %zu bytes of %zu", length, expected);
    if (length > expected) {
        return error_set(error,
                         "the network file is damaged: it should end after %zu bytes, not %zu",
                         expected, length);
    }
    return true;
}

/* RFC 1950. The sums are wide enough to be reduced only once a run. */
static uint32_t adler32(const uint8_t *bytes, size_t length) {
    enum { MODULUS = 65521, RUN = 1 << 20 };
    uint64_t low = 1, high = 0;
    for (size_t at = 0; at < length; low %= MODULUS, high %= MODULUS)
        for (size_t stop = length - at > RUN ? at + RUN : length; at < stop; at++)
            high += low += bytes[at];
    return (uint32_t)(high << 16 | low);
}

static bool check_seal(const uint8_t *file, size_t length, size_t end, Error *error) {
    return length == end || read_uint32(file + end + SEAL_NAME_BYTES) == adler32(file, end) ||
           error_set(error, "the network file is damaged: its checksum does not match");
}

static bool check_finite(const uint8_t *file, size_t length, Error *error) {
    enum { EXPONENT = 0x7c }; /* in a half's upper byte; all ones is an infinity or a NaN */
    for (size_t at = MODEL_HEADER_BYTES; at < length; at += HALF_BYTES) {
        if ((file[at + 1] & EXPONENT) == EXPONENT) {
            return error_set(
                error, "the network file is damaged: the weight at byte %zu is not finite", at);
        }
    }
    return true;
}

bool model_open(Model *model, const void *bytes, size_t length, Error *error) {
    const uint8_t *file = bytes;
    if (!check_identity(file, length, error) || !read_shape(file, &model->shape, error))
        return false;
    size_t end = shape_file_bytes(model->shape);
    if (!check_length(file, length, end, error) || !check_finite(file, end, error) ||
        !check_seal(file, length, end, error))
        return false;
    model->version = (int)read_field(file, FIELD_VERSION);
    const uint8_t *next = file + MODEL_HEADER_BYTES;
    for (ModelArray array = 0; array < MODEL_ARRAYS; array++) {
        model->arrays[array].next = next;
        next += HALF_BYTES * shape_array_length(model->shape, array);
    }
    return true;
}

static float float_from_bits(uint32_t bits) {
    float value = 0;
    memcpy(&value, &bits, sizeof value);
    return value;
}

/* significand × 2^(exponent − 25), with no branch and no subnormal float: both would be slow. */
static float half_value(uint32_t half) {
    uint32_t exponent = half >> 10 & 31;
    uint32_t normal = exponent != 0;
    int32_t significand = (int32_t)((half & 1023) | normal << 10);
    uint32_t power = (exponent + 1 - normal + 127 - 25) << 23;
    return (float)significand * float_from_bits(half >> 15 << 31 | power);
}

void halves_read(Halves *halves, float *restrict values, int count) {
    const uint8_t *next = halves->next;
    for (int i = 0; i < count; i++, next += HALF_BYTES)
        values[i] = half_value(next[0] | (uint32_t)next[1] << 8);
    halves->next = next;
}
