#include "system/charset.h"

#include <errno.h>
#include <iconv.h>
#include <strings.h>

#include "base/utf8.h"

CharsetResult charset_decode(const char *charset, const void *bytes, size_t length, Buffer *text) {
    if (!*charset) /* to iconv, the locale's */
        return CHARSET_UNKNOWN;
    iconv_t converter = iconv_open("UTF-8", charset);
    if ((intptr_t)converter == -1)
        return CHARSET_UNKNOWN;
    CharsetResult result = CHARSET_DECODED;
    char *in = (char *)bytes;
    while (length > 0) {
        char block[4096], *out = block;
        size_t room = sizeof block;
        bool stuck = iconv(converter, &in, &length, &out, &room) == (size_t)-1 && errno != E2BIG;
        buffer_append(text, block, out - block);
        if (stuck) {
            result = CHARSET_MALFORMED;
            utf8_append(text, REPLACEMENT_CHARACTER);
            size_t unit = length > 1 && strncasecmp(charset, "UTF-16", 6) == 0 ? 2 : 1;
            in += unit, length -= unit;
        }
    }
    iconv_close(converter);
    return result;
}
