#include "review/link.h"

#include <stdint.h>
#include <string.h>

#include "review/line.h"

enum { MOVE_MARK = 0xF8, ROWS = 20, PASS_CODE = 399, CODES_A_COLOUR = 400 };

static const char VERSION[] = "1.";
static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

static bool is_coordinate(char c) {
    return c >= 'a' && c <= 's';
}

/* The length of the move node that `text` begins with, or 0 if it begins with none. */
static int read_move(const char *text, int *code) {
    if (text[0] != ';' || (text[1] != 'B' && text[1] != 'W') || text[2] != '[')
        return 0;
    *code = text[1] == 'W' ? CODES_A_COLOUR : 0;
    if (text[3] == ']') {
        *code += PASS_CODE;
        return 4;
    }
    if (!is_coordinate(text[3]) || !is_coordinate(text[4]) || text[5] != ']')
        return 0;
    *code += (text[3] - 'a') * ROWS + text[4] - 'a';
    return 6;
}

static void pack(const char *sgf, bool keeps_breaks, Buffer *bytes) {
    while (*sgf) {
        int code, length = read_move(sgf, &code);
        if (length > 0)
            buffer_append(bytes, (uint8_t[]){MOVE_MARK + (code >> 8), code & 0xFF}, 2);
        else if (keeps_breaks || *sgf != '\n')
            buffer_append_char(bytes, *sgf);
        sgf += length > 0 ? length : 1;
    }
}

static bool unpack(const uint8_t *bytes, size_t length, Buffer *sgf) {
    for (size_t i = 0; i < length; i++) {
        if (bytes[i] < MOVE_MARK) {
            buffer_append_char(sgf, (char)bytes[i]);
        } else if (++i < length) {
            int code = (bytes[i - 1] - MOVE_MARK) << 8 | bytes[i], point = code % CODES_A_COLOUR;
            if (code >= 2 * CODES_A_COLOUR)
                return false;
            buffer_append_text(sgf, code < CODES_A_COLOUR ? ";B[" : ";W[");
            if (point != PASS_CODE)
                buffer_printf(sgf, "%c%c", 'a' + point / ROWS, 'a' + point % ROWS);
            buffer_append_char(sgf, ']');
        }
    }
    return true;
}

static void encode(const Buffer *bytes, Buffer *text) {
    unsigned bits = 0;
    int held = 0;
    for (size_t i = 0; i < bytes->length; i++) {
        bits = (bits & 0xFF) << 8 | (uint8_t)bytes->bytes[i];
        for (held += 8; held >= 6; held -= 6)
            buffer_append_char(text, DIGITS[bits >> (held - 6) & 63]);
    }
    if (held > 0)
        buffer_append_char(text, DIGITS[bits << (6 - held) & 63]);
}

/* Stops at the first other character: a link in a sentence often takes its full stop along. */
static void decode(const char *text, Buffer *bytes) {
    unsigned bits = 0;
    int held = 0;
    for (const char *digit; *text && (digit = strchr(DIGITS, *text)); text++) {
        bits = (bits & 0xFF) << 6 | (unsigned)(digit - DIGITS);
        held += 6;
        if (held >= 8) {
            held -= 8;
            buffer_append(bytes, &(uint8_t){bits >> held & 0xFF}, 1);
        }
    }
}

static bool write_packed(const char *sgf, bool keeps_breaks, Buffer *link) {
    Buffer bytes = {0};
    pack(sgf, keeps_breaks, &bytes);
    buffer_append_text(link, VERSION);
    encode(&bytes, link);
    bool written = !bytes.failed && !link->failed;
    buffer_free(&bytes);
    return written;
}

bool link_write(const SgfNode *last, Buffer *link) {
    Buffer sgf = {0};
    bool written = line_write(last, &sgf) && write_packed(buffer_text(&sgf), false, link);
    buffer_free(&sgf);
    return written;
}

bool link_write_text(const char *sgf, Buffer *link) {
    return write_packed(sgf, true, link);
}

LinkStatus link_read(const char *link, Buffer *sgf) {
    if (strncmp(link, VERSION, strlen(VERSION)) != 0) {
        bool numbered = link[0] > '0' && link[strspn(link, "0123456789")] == '.';
        return numbered ? LINK_NEWER : LINK_DAMAGED;
    }
    Buffer bytes = {0};
    decode(link + strlen(VERSION), &bytes);
    bool read = unpack((const uint8_t *)buffer_text(&bytes), bytes.length, sgf) && !bytes.failed &&
                !sgf->failed && buffer_text(sgf)[0] == '(';
    buffer_free(&bytes);
    return read ? LINK_READ : LINK_DAMAGED;
}
