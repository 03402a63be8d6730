/* Writes seeded model files in memory. */
#include "net/tiny_net.h"

#include <math.h>

#include "base/random.h"

static void append_little_endian(Buffer *file, uint32_t value, int bytes) {
    for (int i = 0; i < bytes; i++)
        buffer_append_char(file, (char)(value >> 8 * i));
}

/* How many numbers each output of `array` sums; for a bias, a count that keeps it small. */
static int fan_in(Shape shape, ModelArray array) {
    const int counts[MODEL_ARRAYS] = {
        [ARRAY_STEM] = FILTER_TAPS * MODEL_PLANES,
        [ARRAY_TOWER] = 2 * FILTER_TAPS * shape.width,
        [ARRAY_POOL] = 8 * shape.width,
        [ARRAY_HEAD] = shape.width,
        [ARRAY_POINT] = shape.width,
        [ARRAY_HIDDEN] = 3 * shape.width,
        [ARRAY_WHOLE] = shape.hidden,
    };
    return counts[array] ? counts[array] : 100;
}

/* Of either sign and within a factor of four of 1 / √fan_in, so that activations stay near 1. */
static uint32_t random_half(Random *random, int fan) {
    uint32_t exponent = 15 - ilogb(fan) / 2 - random_below(random, 3);
    return (random_next(random) & 0x83ff) | exponent << 10;
}

Buffer tiny_net_file(Shape shape, uint64_t seed) {
    Random random = {seed};
    Buffer file = {0};
    buffer_append_text(&file, MODEL_MAGIC);
    const uint32_t header[] = {1, shape.blocks, shape.width, MODEL_PLANES, shape.hidden};
    for (size_t i = 0; i < sizeof header / sizeof *header; i++)
        append_little_endian(&file, header[i], 4);
    for (ModelArray array = 0; array < MODEL_ARRAYS; array++) {
        int fan = fan_in(shape, array);
        for (size_t left = shape_array_length(shape, array); left > 0; left--)
            append_little_endian(&file, random_half(&random, fan), 2);
    }
    return file;
}

Net *tiny_net(uint64_t seed) {
    Buffer file = tiny_net_file((Shape){.blocks = 1, .width = 8, .hidden = 8}, seed);
    Net *net = net_load(file.bytes, file.length, NULL);
    buffer_free(&file);
    return net;
}

void random_net_input(NetInput *input, int size, uint64_t seed) {
    Random random = {seed};
    *input = (NetInput){.size = size, .komi = (random_below(&random, 9) - 4) * size / 8.0f};
    for (int point = 0; point < size * size; point++)
        input->planes[point] = random_below(&random, 2 << PLANE_AFTER_PASS);
}
