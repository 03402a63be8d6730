#include "net/katago/reader.h"

#include <math.h>
#include <string.h>

#include "base/text.h"

#define ARRAY_MARK "@BIN@"
enum { MARK_BYTES = sizeof ARRAY_MARK - 1 };

static bool is_space(uint8_t byte) {
    return byte == ' ' || byte == '\n' || byte == '\r' || byte == '\t';
}

static void skip_space(Reader *reader) {
    while (reader->next < reader->end && is_space(*reader->next))
        reader->next++;
}

bool reader_expect(Reader *reader, bool holds, const char *fault) {
    if (!holds && !reader->failed) {
        error_set(reader->error, "the KataGo network is damaged at %s: %s", reader->layer, fault);
        reader->failed = true;
    }
    return !reader->failed;
}

void reader_lack(Reader *reader, const char *what, const char *name) {
    if (!reader->failed)
        error_set(reader->error, "the KataGo network has %s%s, which nefes cannot run", what, name);
    reader->failed = true;
}

static bool has_left(Reader *reader, size_t bytes) {
    if (!reader->failed && bytes > (size_t)(reader->end - reader->next)) {
        error_set(reader->error, "the KataGo network is cut off at %s", reader->layer);
        reader->failed = true;
    }
    return !reader->failed;
}

const char *reader_word(Reader *reader) {
    skip_space(reader);
    size_t length = 0;
    while (has_left(reader, 1) && !is_space(*reader->next)) {
        bool fits = length < MAX_WORD - 1 && *reader->next > ' ' && *reader->next <= '~';
        if (reader_expect(reader, fits, "a name or a number should come next"))
            reader->word[length++] = (char)*reader->next++;
    }
    reader->word[length] = '\0';
    return reader->word;
}

void reader_name(Reader *reader) {
    reader_word(reader);
    if (!reader->failed)
        memcpy(reader->layer, reader->word, sizeof reader->layer);
}

int reader_integer(Reader *reader, int least, int most) {
    double value = 0;
    bool fits = text_to_number(reader_word(reader), &value) && value >= least && value <= most &&
                value == floor(value);
    return reader_expect(reader, fits, "a size is impossible, or beyond our limits") ? (int)value
                                                                                     : least;
}

/* As Python prints it: "20.0" or "1e-05". strtod would follow the locale. */
float reader_positive(Reader *reader) {
    reader_word(reader);
    char *exponent = strchr(reader->word, 'e');
    if (exponent)
        *exponent++ = '\0';
    double value = 0, power = 0;
    bool fits =
        text_to_number(reader->word, &value) && (!exponent || text_to_number(exponent, &power));
    value *= pow(10, power);
    return reader_expect(reader, fits && value > 1e-30 && value < 1e30, "a factor is impossible")
               ? (float)value
               : 1;
}

float array_at(FloatArray array, size_t index) {
    const uint8_t *at = array.bytes + sizeof(float) * index;
    uint32_t bits = at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
    float value = 0;
    memcpy(&value, &bits, sizeof value);
    return value;
}

FloatArray reader_array(Reader *reader, size_t count) {
    skip_space(reader);
    if (has_left(reader, MARK_BYTES) && memcmp(reader->next, ARRAY_MARK, MARK_BYTES) != 0) {
        bool is_text = *reader->next == '-' || (*reader->next >= '0' && *reader->next <= '9');
        if (is_text)
            reader_lack(reader, "its weights as text (a .txt.gz, not a .bin.gz)", "");
        reader_expect(reader, false, "its weights are missing");
    }
    if (!has_left(reader, MARK_BYTES + sizeof(float) * count))
        return (FloatArray){0};
    FloatArray array = {reader->next + MARK_BYTES};
    reader->next = array.bytes + sizeof(float) * count;
    const float largest = 1e15f; /* no trained weight is, and sums of their products stay finite */
    bool sane = true;
    for (size_t i = 0; i < count; i++)
        sane &= fabsf(array_at(array, i)) < largest;
    reader_expect(reader, sane, "a weight is not finite, or absurdly large");
    return array;
}

void reader_finish(Reader *reader) {
    skip_space(reader);
    reader_expect(reader, reader->next == reader->end, "the file goes on after its last layer");
}

bool is_katago_model(const uint8_t *bytes, size_t length) {
    Reader reader = {.next = bytes, .end = bytes + length};
    reader_name(&reader);
    reader_integer(&reader, 0, 9999);
    return !reader.failed;
}
