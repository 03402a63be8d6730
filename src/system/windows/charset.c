#include "system/charset.h"

#include <stdlib.h>
#include <string.h>
#include <windows.h>

#include "base/text.h"

enum { UTF_16LE = 1200, UTF_16BE = 1201, ISO_2022_JP = 50220, MOST_BYTES_A_UNIT = 3 };

/* Windows knows charsets by number. A name with '#' ends in a number, which is added. */
static const struct {
    const char *name; /* in lower case, without punctuation */
    UINT code_page;
} NAMES[] = {
    {"cp#", 0},           {"windows#", 0},       {"iso8859#", 28590},
    {"latin1", 28591},    {"ascii", 20127},      {"usascii", 20127},
    {"utf8", CP_UTF8},    {"utf16le", UTF_16LE}, {"utf16be", UTF_16BE},
    {"koi8r", 20866},     {"koi8u", 21866},      {"shiftjis", 932},
    {"sjis", 932},        {"eucjp", 20932},      {"iso2022jp", ISO_2022_JP},
    {"gb2312", 936},      {"gbk", 936},          {"gb18030", 54936},
    {"euckr", 949},       {"big5", 950},         {"big5hkscs", 950},
    {"macintosh", 10000},
};

/* 0 for an unknown name. */
static UINT find_code_page(const char *charset) {
    char plain[32] = "";
    for (size_t length = 0; *charset && length + 1 < sizeof plain; charset++)
        if (!strchr("-_ ", *charset))
            plain[length++] = ascii_lower(*charset);
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        size_t stem = strcspn(NAMES[i].name, "#");
        int number = 0;
        if (strncmp(plain, NAMES[i].name, stem) == 0 &&
            (NAMES[i].name[stem] ? text_to_int(plain + stem, &number) : !plain[stem]))
            return NAMES[i].code_page + number;
    }
    return 0;
}

/* These return how many `units` they have filled, which is never more than `length`. */
static int read_utf16(UINT code_page, const unsigned char *bytes, int length, WCHAR *units,
                      bool *is_malformed) {
    int high = code_page == UTF_16LE, count = length / 2;
    for (int i = 0; i < count; i++)
        units[i] = (WCHAR)(bytes[2 * i + high] << 8 | bytes[2 * i + 1 - high]);
    *is_malformed = length % 2 != 0;
    return count;
}

static int read_code_page(UINT code_page, const char *bytes, int length, WCHAR *units,
                          bool *is_malformed) {
    DWORD strictly = code_page == ISO_2022_JP ? 0 : MB_ERR_INVALID_CHARS; /* which it refuses */
    int count = MultiByteToWideChar(code_page, strictly, bytes, length, units, length);
    *is_malformed = count == 0;
    return count > 0 ? count : MultiByteToWideChar(code_page, 0, bytes, length, units, length);
}

CharsetResult charset_decode(const char *charset, const void *bytes, size_t length, Buffer *text) {
    UINT code_page = find_code_page(charset);
    bool is_utf16 = code_page == UTF_16LE || code_page == UTF_16BE, is_malformed = false;
    if (!is_utf16 && !IsValidCodePage(code_page))
        return CHARSET_UNKNOWN;
    if (length == 0)
        return CHARSET_DECODED;
    WCHAR *units = malloc(length * sizeof *units);
    char *utf8 = malloc(length * MOST_BYTES_A_UNIT);
    if (units && utf8) {
        int count = is_utf16 ? read_utf16(code_page, bytes, length, units, &is_malformed)
                             : read_code_page(code_page, bytes, length, units, &is_malformed);
        buffer_append(text, utf8,
                      WideCharToMultiByte(CP_UTF8, 0, units, count, utf8,
                                          length * MOST_BYTES_A_UNIT, NULL, NULL));
    } else {
        text->failed = true;
    }
    free(utf8);
    free(units);
    return is_malformed ? CHARSET_MALFORMED : CHARSET_DECODED;
}
