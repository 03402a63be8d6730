#include "base/text.h"

#include <limits.h>
#include <math.h>

bool text_equals_ignoring_case(const char *a, const char *b) {
    while (*a && ascii_lower(*a) == ascii_lower(*b))
        a++, b++;
    return *a == *b;
}

int text_find(const char *word, const char *const *names) {
    for (int i = 0; names[i]; i++)
        if (text_equals_ignoring_case(word, names[i]))
            return i;
    return -1;
}

bool text_to_uint64(const char *text, uint64_t *value) {
    uint64_t sum = 0;
    do {
        unsigned digit = (unsigned)(*text - '0');
        if (!ascii_is_digit(*text) || sum > (UINT64_MAX - digit) / 10)
            return false;
        sum = sum * 10 + digit;
    } while (*++text);
    *value = sum;
    return true;
}

static int take_sign(const char **text) {
    int sign = **text == '-' ? -1 : 1;
    if (**text == '-' || **text == '+')
        ++*text;
    return sign;
}

bool text_to_int(const char *text, int *value) {
    int sign = take_sign(&text);
    uint64_t magnitude;
    if (!text_to_uint64(text, &magnitude) || magnitude > INT_MAX)
        return false;
    *value = sign * (int)magnitude;
    return true;
}

bool text_to_number(const char *text, double *value) {
    int sign = take_sign(&text);
    double digits = 0, divisor = 1;
    bool in_fraction = false, has_digit = false;
    for (; *text; text++) {
        if (ascii_is_digit(*text)) {
            digits = digits * 10 + (*text - '0');
            divisor *= in_fraction ? 10 : 1;
            has_digit = true;
        } else if ((*text == '.' || *text == ',') && !in_fraction) {
            in_fraction = true;
        } else {
            return false;
        }
    }
    if (!has_digit || !isfinite(digits))
        return false;
    *value = sign * digits / divisor;
    return true;
}
