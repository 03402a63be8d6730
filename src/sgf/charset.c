#include "sgf/charset.h"

#include <string.h>

#include "base/text.h"
#include "base/utf8.h"

typedef struct {
    const unsigned char *at;
    size_t length;
} Bytes;

typedef struct {
    unsigned char first, last;
} Range;

typedef struct Known {
    SgfCharset charset;
    const char *aliases; /* in lower case without punctuation, each between spaces */
    /* For guessing: about how many half bits the character at text[i] costs, and its width. */
    int (*cost)(const struct Known *known, Bytes text, size_t i, int *width);
    Range common, trail; /* the first bytes of everyday characters; any second byte */
    int common_cost;
    const char *go_words; /* dan, kyu, black and white */
} Known;

enum { ASCII_COST = 10, RARE_COST = 36, IMPOSSIBLE_COST = 80, MIXED_SCRIPT_COST = 10 };

static bool within(Range range, unsigned char byte) {
    return byte >= range.first && byte <= range.last;
}

static bool is_letter(unsigned char byte) {
    return within((Range){'a', 'z'}, ascii_lower((char)byte));
}

static unsigned char byte_at(Bytes text, size_t i) {
    return i < text.length ? text.at[i] : 0; /* i - 1 wraps to here too */
}

static int latin_cost(const Known *known, Bytes text, size_t i, int *width) {
    *width = 1;
    /* Where Turkish has ğ, ı and ş, the western charset has letters of Icelandic. */
    bool is_turkish = strchr("\xD0\xDD\xDE\xF0\xFD\xFE", text.at[i]);
    return (text.at[i] >= 0xC0 ? 12 : 18) + (byte_at(text, i - 1) >= 0x80 ? 10 : 0) +
           (is_turkish ? known->common_cost : 0);
}

static int cyrillic_cost(const Known *known, Bytes text, size_t i, int *width) {
    *width = 1;
    unsigned char before = byte_at(text, i - 1), after = byte_at(text, i + 1);
    int mixed = is_letter(before) || is_letter(after) ? MIXED_SCRIPT_COST : 0;
    if (within(known->common, text.at[i]))
        return known->common_cost + mixed + (before < 0x80 && after < 0x80 ? 4 : 0);
    if (text.at[i] < 0xC0)
        return 28;
    return (before < 0x80 ? 14 : 22) + mixed; /* a capital */
}

static int two_byte_cost(const Known *known, Bytes text, size_t i, int *width) {
    unsigned char lead = text.at[i], trail = byte_at(text, i + 1);
    *width = within(known->trail, trail) && (lead >= 0xA1 || known->common.first < 0xA1) ? 2 : 1;
    if (*width == 1)
        return IMPOSSIBLE_COST;
    for (const char *word = known->go_words; *word; word += 2)
        if (memcmp(word, text.at + i, 2) == 0)
            return ASCII_COST;
    bool is_common = within(known->common, lead) || (lead == 0xA1 || lead == 0xA3);
    return (is_common ? known->common_cost : RARE_COST) +
           (is_letter(byte_at(text, i - 1)) && byte_at(text, i - 2) < 0x80 ? MIXED_SCRIPT_COST : 0);
}

/* Each legacy charset is read as its Windows superset, which is what programs really wrote. */
static const Known KNOWN[] = {
    {{"windows-1252", "CP1252"}, " iso88591 latin1 windows1252 cp1252 ", latin_cost, {0}, {0}, 1},
    {{"windows-1254", "CP1254"}, " iso88599 latin5 windows1254 cp1254 ", latin_cost},
    {{"windows-1251", "CP1251"}, " windows1251 cp1251 ", cyrillic_cost, {0xE0, 0xFF}, {0}, 10},
    {{"shift_jis", "CP932"},
     " shiftjis sjis xsjis cp932 ms932 windows31j mskanji ",
     two_byte_cost,
     {0x81, 0x9F},
     {0x40, 0xFC},
     25,
     "\x92\x69\x8B\x89\x8D\x95\x94\x92"},
    {{"euc-kr", "CP949"},
     " euckr cp949 ms949 uhc windows949 ksc5601 ksc56011987 ",
     two_byte_cost,
     {0xB0, 0xC8},
     {0xA1, 0xFE},
     22,
     "\xB4\xDC\xB1\xDE\xC8\xE6\xB9\xE9"},
    {{"gb18030", "GB18030"},
     " gb2312 gbk gb18030 cp936 euccn ",
     two_byte_cost,
     {0xB0, 0xD7},
     {0x80, 0xFE},
     24,
     "\xB6\xCE\xBC\xB6\xBA\xDA\xB0\xD7"},
    {{"big5", "CP950"},
     " big5 cp950 big5hkscs ",
     two_byte_cost,
     {0xA4, 0xC6},
     {0x40, 0xFE},
     25,
     "\xAC\x71\xAF\xC5\xB6\xC2\xA5\xD5"},
    {{"euc-jp", "EUC-JP"},
     " eucjp ",
     two_byte_cost,
     {0xA4, 0xCF},
     {0xA1, 0xFE},
     25,
     "\xC3\xCA\xB5\xE9\xB9\xF5\xC7\xF2\xA4\xCE\xA4\xCF\xA4\xB9\xA4\xC7"},
    {{"iso-2022-jp", "ISO-2022-JP"}, " iso2022jp jis "},
    {{"koi8-r", "KOI8-R"}, " koi8r "},
    {{"koi8-u", "KOI8-U"}, " koi8u "},
    {{"ibm866", "CP866"}, " ibm866 cp866 "},
    {{"windows-1250", "CP1250"}, " windows1250 cp1250 "},
    {{"windows-1253", "CP1253"}, " windows1253 cp1253 "},
    {{"windows-1257", "CP1257"}, " windows1257 cp1257 "},
    {{"windows-874", "CP874"}, " windows874 cp874 tis620 "},
    {{"iso-8859-2", "ISO-8859-2"}, " iso88592 latin2 "},
    {{"iso-8859-5", "ISO-8859-5"}, " iso88595 "},
    {{"iso-8859-7", "ISO-8859-7"}, " iso88597 "},
    {{"iso-8859-15", "ISO-8859-15"}, " iso885915 latin9 "},
    {{"macintosh", "MACINTOSH"}, " macintosh macroman "},
};

static const Known *find_alias(Bytes text, size_t i) {
    char alias[32] = " ";
    size_t length = 1;
    for (; i < text.length && text.at[i] != ']' && length < sizeof alias - 2; i++)
        if (is_letter(text.at[i]) || ascii_is_digit((char)text.at[i]))
            alias[length++] = ascii_lower((char)text.at[i]);
    alias[length] = ' ';
    for (int k = 0; k < COUNT_OF(KNOWN); k++)
        if (strstr(KNOWN[k].aliases, alias))
            return &KNOWN[k];
    return NULL;
}

/* What the first CA names, if we know it. */
static const Known *declared(Bytes text) {
    for (size_t i = 0; i + 2 < text.length; i++) {
        if (ascii_lower((char)text.at[i]) != 'c' || ascii_lower((char)text.at[i + 1]) != 'a' ||
            is_letter(byte_at(text, i - 1)))
            continue;
        size_t bracket = i + 2;
        while (byte_at(text, bracket) == ' ')
            bracket++;
        if (byte_at(text, bracket) == '[')
            return find_alias(text, bracket + 1);
    }
    return NULL;
}

static const Known *likeliest(Bytes text) {
    const Known *best = NULL;
    int64_t least = INT64_MAX;
    for (const Known *known = KNOWN; known->cost; known++) {
        int64_t total = 0;
        for (size_t i = 0; i < text.length;) {
            int width = 1;
            total += text.at[i] < 0x80 ? ASCII_COST : known->cost(known, text, i, &width);
            i += width;
        }
        if (total < least)
            best = known, least = total;
    }
    return best;
}

/* A record is mostly ASCII, of which UTF-16 makes every other byte zero. */
static bool is_utf16(Bytes text, size_t zero_at) {
    if (byte_at(text, zero_at) == 0xFE && byte_at(text, 1 - zero_at) == 0xFF)
        return true;
    size_t pairs = 0, zeros = 0;
    for (size_t i = 0; i + 1 < text.length; i += 2, pairs++)
        zeros += text.at[i + zero_at] == 0 && text.at[i + 1 - zero_at] != 0;
    return zeros > pairs / 4;
}

static bool is_utf8(Bytes text, const Known *named) {
    if (text.length >= 3 && memcmp(text.at, "\xEF\xBB\xBF", 3) == 0)
        return true;
    size_t of_width[5] = {0}; /* 0: malformed */
    for (size_t i = 0; i < text.length;) {
        uint32_t character;
        int width = utf8_decode((const char *)text.at + i, text.length - i, &character);
        of_width[width]++;
        bool is_cut = text.at[i] >= 0xE0 && (byte_at(text, i + 1) & 0xC0) == 0x80;
        i += width ? width : 1 + is_cut;
    }
    size_t wide = of_width[3] + of_width[4];
    if (named && of_width[0] + of_width[2] + wide == 0)
        return false; /* ISO-2022-JP has seven bits */
    if (named && named->cost == two_byte_cost && wide == 0)
        return false; /* a short Chinese or Korean name can pass for two-byte UTF-8 */
    /* Servers cut names off in the middle of a character. */
    return of_width[0] == 0 || of_width[2] + wide > 2 * of_width[0];
}

SgfCharset sgf_charset(const void *bytes, size_t length) {
    Bytes text = {bytes, length};
    if (is_utf16(text, 1))
        return (SgfCharset){"utf-16le", "UTF-16LE"};
    if (is_utf16(text, 0))
        return (SgfCharset){"utf-16be", "UTF-16BE"};
    const Known *named = declared(text);
    if (is_utf8(text, named))
        return (SgfCharset){"utf-8", "UTF-8"};
    return (named ? named : likeliest(text))->charset;
}
