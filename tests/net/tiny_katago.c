#include "net/tiny_katago.h"

#include <math.h>
#include <string.h>

#include "base/random.h"

enum { TRUNK = 6, MIDDLE = 5, POOLED = 3, HEAD = 4, PLANES = 22, GLOBALS = 19 };

typedef struct {
    Buffer file;
    Random random;
    int version;
} Writer;

static void write_floats(Writer *writer, int count, float centre, float spread) {
    buffer_append_text(&writer->file, "@BIN@");
    for (int i = 0; i < count; i++) {
        float value = (float)(random_below(&writer->random, 2001) - 1000) / 1024 * spread;
        value += centre;
        uint32_t bits = 0;
        memcpy(&bits, &value, sizeof bits);
        for (int shift = 0; shift < 32; shift += 8)
            buffer_append_char(&writer->file, (char)(bits >> shift));
    }
    buffer_append_char(&writer->file, '\n');
}

static void write_convolution(Writer *writer, int side, int inputs, int outputs) {
    buffer_printf(&writer->file, "conv\n%d\n%d\n%d\n%d\n1\n1\n", side, side, inputs, outputs);
    float lit = inputs == PLANES ? 2 : (float)inputs; /* most planes are 0 at a point */
    write_floats(writer, side * side * inputs * outputs, 0,
                 1.7f / sqrtf((float)(side * side) * lit));
}

static void write_matrix(Writer *writer, int inputs, int outputs) {
    buffer_printf(&writer->file, "matrix\n%d\n%d\n", inputs, outputs);
    write_floats(writer, inputs * outputs, 0, 1.7f / sqrtf((float)inputs));
}

static void write_biased_matrix(Writer *writer, int inputs, int outputs) {
    write_matrix(writer, inputs, outputs);
    buffer_printf(&writer->file, "bias\n%d\n", outputs);
    write_floats(writer, outputs, 0.2f, 0.2f);
}

static void write_curve(Writer *writer) {
    buffer_printf(&writer->file, "curve\n%s", writer->version >= 11 ? "ACTIVATION_MISH\n" : "");
}

static void write_normalised(Writer *writer, int channels) {
    int has_scale = channels != TRUNK;
    buffer_printf(&writer->file, "norm\n%d\n1e-05\n%d\n1\n", channels, has_scale);
    write_floats(writer, channels, 0, 0.2f);
    for (int i = 0; i <= has_scale; i++)
        write_floats(writer, channels, 1, 0.4f);
    write_floats(writer, channels, 0.2f, 0.2f);
    write_curve(writer);
}

static void write_pooling(Writer *writer, int side, int inputs, int outputs) {
    write_convolution(writer, side, inputs, POOLED);
    write_normalised(writer, POOLED);
    write_matrix(writer, 3 * POOLED, outputs);
}

static void write_block(Writer *writer, int channels, bool pools) {
    buffer_printf(&writer->file, "%s_block\nblock\n", pools ? "gpool" : "ordinary");
    write_normalised(writer, channels);
    write_convolution(writer, 3, channels, MIDDLE);
    if (pools)
        write_pooling(writer, 3, channels, MIDDLE);
    write_normalised(writer, MIDDLE);
    write_convolution(writer, 3, MIDDLE, channels);
}

static void write_trunk(Writer *writer) {
    bool nests = writer->version >= 11;
    buffer_printf(&writer->file, "trunk\n2\n%d\n%d\n%d\n%d\n%d\n%s", TRUNK, MIDDLE, MIDDLE, POOLED,
                  POOLED, writer->version >= 15 ? "0\n0\n0\n0\n0\n0\n" : "");
    write_convolution(writer, nests ? 3 : 5, PLANES, TRUNK);
    write_matrix(writer, GLOBALS, TRUNK);
    write_block(writer, TRUNK, false);
    if (nests) {
        buffer_append_text(&writer->file, "nested_bottleneck_block\nnest\n1\n");
        write_normalised(writer, TRUNK);
        write_convolution(writer, 1, TRUNK, MIDDLE);
    }
    write_block(writer, nests ? MIDDLE : TRUNK, true);
    if (nests) {
        write_normalised(writer, MIDDLE);
        write_convolution(writer, 1, MIDDLE, TRUNK);
    }
    write_normalised(writer, TRUNK);
}

static void write_heads(Writer *writer) {
    int policies = writer->version >= 16 ? 4 : writer->version >= 12 ? 2 : 1;
    buffer_append_text(&writer->file, "policy\n");
    write_convolution(writer, 1, TRUNK, HEAD);
    write_pooling(writer, 1, TRUNK, HEAD);
    write_normalised(writer, HEAD);
    write_convolution(writer, 1, HEAD, policies);
    if (writer->version >= 15) {
        write_biased_matrix(writer, 3 * POOLED, HEAD);
        write_curve(writer);
    }
    write_matrix(writer, writer->version >= 15 ? HEAD : 3 * POOLED, policies);

    buffer_append_text(&writer->file, "value\n");
    write_convolution(writer, 1, TRUNK, HEAD);
    write_normalised(writer, HEAD);
    write_biased_matrix(writer, 3 * HEAD, MIDDLE);
    write_curve(writer);
    write_biased_matrix(writer, MIDDLE, 3);
    write_biased_matrix(writer, MIDDLE, writer->version >= 9 ? 6 : 4);
    write_convolution(writer, 1, HEAD, 1);
}

Buffer tiny_katago_file(int version) {
    Writer writer = {.random = {(uint64_t)version}, .version = version};
    buffer_printf(&writer.file, "tiny-v%d\n%d\n%d\n%d\n%s%s", version, version, PLANES, GLOBALS,
                  version >= 13 ? "20.0\n21.0\n22.0\n23.0\n41.0\n0.3\n150.0\n" : "",
                  version >= 15 ? "0\n0\n0\n0\n0\n0\n0\n0\n" : "");
    write_trunk(&writer);
    write_heads(&writer);
    return writer.file;
}
