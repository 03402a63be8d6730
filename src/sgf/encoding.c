#include "sgf/encoding.h"

#include <string.h>

#include "base/text.h"

enum { UTF_8, UTF_16LE, UTF_16BE };
enum { LONGEST_NAME = 32 };

static const SgfCharset CHARSETS[] = {
    [UTF_8] = {"UTF-8", "unicode", "UTF-8", " utf8 ascii usascii "},
    [UTF_16LE] = {"UTF-16LE", "unicode", "UTF-16LE", " utf16le utf16 "},
    [UTF_16BE] = {"UTF-16BE", "unicode", "UTF-16BE", " utf16be "},
    {"windows-1254", "turkish", "CP1254", " windows1254 cp1254 iso88599 latin5 "},
    {"windows-1251", "cyrillic", "CP1251", " windows1251 cp1251 "},
    {"windows-1252", "western", "CP1252", " windows1252 cp1252 iso88591 latin1 "},
    {"Shift_JIS", "japanese", "CP932", " shiftjis sjis xsjis cp932 ms932 windows31j mskanji "},
    {"EUC-JP", "japanese", "EUC-JP", " eucjp "},
    {"ISO-2022-JP", "japanese", "ISO-2022-JP", " iso2022jp jis "},
    {"GB18030", "chinese", "GB18030", " gb18030 gb2312 gbk cp936 euccn "},
    {"Big5", "chinese", "CP950", " big5 cp950 big5hkscs "},
    {"EUC-KR", "korean", "CP949", " euckr cp949 ms949 uhc windows949 ksc5601 ksc56011987 "},
    {"KOI8-R", "cyrillic", "KOI8-R", " koi8r "},
    {"KOI8-U", "cyrillic", "KOI8-U", " koi8u "},
    {"IBM866", "cyrillic", "CP866", " ibm866 cp866 "},
    {"ISO-8859-5", "cyrillic", "ISO-8859-5", " iso88595 "},
    {"windows-1250", "central", "CP1250", " windows1250 cp1250 "},
    {"ISO-8859-2", "central", "ISO-8859-2", " iso88592 latin2 "},
    {"windows-1253", "greek", "CP1253", " windows1253 cp1253 "},
    {"ISO-8859-7", "greek", "ISO-8859-7", " iso88597 "},
    {"windows-1257", "baltic", "CP1257", " windows1257 cp1257 "},
    {"windows-874", "thai", "CP874", " windows874 cp874 tis620 "},
    {"ISO-8859-15", "western", "ISO-8859-15", " iso885915 latin9 "},
    {"macintosh", "western", "MACINTOSH", " macintosh macroman "},
};

const SgfCharset *sgf_charset_at(int index) {
    return index < COUNT_OF(CHARSETS) ? &CHARSETS[index] : NULL;
}

const SgfCharset *sgf_charset_find(const char *name, size_t length) {
    if (length == 0 || length > LONGEST_NAME)
        return NULL;
    char alias[LONGEST_NAME + 3] = " ", *out = alias + 1;
    for (const char *at = name; at < name + length; at++)
        if (!strchr("-_ ", *at))
            *out++ = ascii_lower(*at);
    *out = ' ';
    for (int i = 0; i < COUNT_OF(CHARSETS); i++)
        if (strstr(CHARSETS[i].aliases, alias))
            return &CHARSETS[i];
    return NULL;
}

const SgfCharset *sgf_charset_named(const char *name) {
    return sgf_charset_find(name, strlen(name));
}

static bool is_utf16(const SgfCharset *charset) {
    return charset == &CHARSETS[UTF_16LE] || charset == &CHARSETS[UTF_16BE];
}

const SgfCharset *sgf_marked_charset(const void *bytes, size_t length) {
    static const char *const MARKS[] = {
        [UTF_8] = "\xEF\xBB\xBF", [UTF_16LE] = "\xFF\xFE", [UTF_16BE] = "\xFE\xFF"};
    for (int i = 0; i < COUNT_OF(MARKS); i++)
        if (length >= strlen(MARKS[i]) && memcmp(bytes, MARKS[i], strlen(MARKS[i])) == 0)
            return &CHARSETS[i];
    return NULL;
}

/* Moves `at` past spaces and one of `choices`, if that is what follows. */
static bool take(const char **at, const char *end, const char *choices) {
    while (*at < end && (unsigned char)**at <= ' ')
        ++*at;
    bool follows = *at < end && strchr(choices, **at);
    *at += follows;
    return follows;
}

/* The first CA's value and its `length`, or NULL. Until the charset is known the values before it
 * cannot be told apart, but a CA that is quoted in one has a backslash before its bracket. */
static const char *find_ca(const char *at, const char *end, size_t *length) {
    while (at < end) {
        char before = *at++;
        if (!(before == '(' || before == ';' || before == ']') || !take(&at, end, "Cc") ||
            !take(&at, end, "Aa") || !take(&at, end, "["))
            continue;
        const char *value = at;
        while (at < end && *at != ']' && *at != '\\')
            at++;
        *length = at - value;
        if (at < end && *at == ']' && *length > 0)
            return value;
    }
    return NULL;
}

SgfEncoding sgf_encoding(const void *bytes, size_t length, const SgfCharset *chosen) {
    const char *text = bytes;
    const SgfCharset *marked = sgf_marked_charset(bytes, length);
    /* A user who names UTF-16 need not know its byte order. */
    const SgfCharset *charset = !chosen || (is_utf16(chosen) && is_utf16(marked)) ? marked : chosen;
    if (charset)
        return (SgfEncoding){charset, SGF_BAD_TEXT};
    size_t name_length = 0;
    const char *name = find_ca(text, text + length, &name_length);
    charset = name ? sgf_charset_find(name, name_length) : &CHARSETS[UTF_8];
    if (!charset)
        return (SgfEncoding){&CHARSETS[UTF_8], SGF_UNKNOWN_CHARSET};
    /* A CA that could be read a byte at a time is not in UTF-16. HTML has the same rule. */
    return (SgfEncoding){is_utf16(charset) ? &CHARSETS[UTF_8] : charset, SGF_BAD_TEXT};
}
