#include "base/utf8.h"

#include <string.h>

static const uint8_t LEAD_MARK[] = {0, 0x00, 0xC0, 0xE0, 0xF0};

static int encoded_length(uint32_t character) {
    return 1 + (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
}

int utf8_decode(const char *text, size_t length, uint32_t *character) {
    if (length == 0)
        return 0;
    const uint8_t *bytes = (const uint8_t *)text;
    int count = 1 + (bytes[0] >= 0xC0) + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0);
    if ((size_t)count > length)
        return 0;
    uint32_t value = bytes[0] - LEAD_MARK[count];
    for (int i = 1; i < count; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return 0;
        value = value << 6 | (bytes[i] & 0x3F);
    }
    if (encoded_length(value) != count || value > 0x10FFFF || (value >= 0xD800 && value <= 0xDFFF))
        return 0;
    *character = value;
    return count;
}

void utf8_append(Buffer *buffer, uint32_t character) {
    int count = encoded_length(character);
    buffer_append_char(buffer, (char)(LEAD_MARK[count] | character >> 6 * (count - 1)));
    for (int i = count - 2; i >= 0; i--)
        buffer_append_char(buffer, (char)(0x80 | (character >> 6 * i & 0x3F)));
}

bool character_is_control(uint32_t character) {
    return character < 0x20 || (character >= 0x7F && character <= 0x9F) ||
           (character >= 0x2028 && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

void utf8_append_printable(Buffer *buffer, const char *text) {
    for (size_t at = 0, length = strlen(text); at < length;) {
        uint32_t character = 0;
        int step = utf8_decode(text + at, length - at, &character);
        utf8_append(buffer, character_is_control(character) ? REPLACEMENT_CHARACTER : character);
        at += step ? (size_t)step : 1;
    }
}
