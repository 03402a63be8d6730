#include "base/json_writer.h"

#include <math.h>
#include <string.h>

#include "base/utf8.h"

static void append_quoted(Buffer *out, const char *text) {
    buffer_append_char(out, '"');
    for (size_t at = 0, length = strlen(text); at < length;) {
        uint32_t character = REPLACEMENT_CHARACTER;
        int step = utf8_decode(text + at, length - at, &character);
        if (character == '"' || character == '\\')
            buffer_printf(out, "\\%c", (char)character);
        else if (character_is_control(character))
            buffer_printf(out, "\\u%04x", (unsigned)character);
        else
            utf8_append(out, character);
        at += step ? (size_t)step : 1;
    }
    buffer_append_char(out, '"');
}

static void start_value(JsonWriter *json, const char *key) {
    if (json->needs_comma)
        buffer_append_char(json->out, ',');
    json->needs_comma = true;
    if (key) {
        append_quoted(json->out, key);
        buffer_append_char(json->out, ':');
    }
}

static void open_container(JsonWriter *json, const char *key, char bracket) {
    start_value(json, key);
    buffer_append_char(json->out, bracket);
    json->needs_comma = false;
}

static void close_container(JsonWriter *json, char bracket) {
    buffer_append_char(json->out, bracket);
    json->needs_comma = true;
}

void write_object_start(JsonWriter *json, const char *key) {
    open_container(json, key, '{');
}

void write_object_end(JsonWriter *json) {
    close_container(json, '}');
}

void write_array_start(JsonWriter *json, const char *key) {
    open_container(json, key, '[');
}

void write_array_end(JsonWriter *json) {
    close_container(json, ']');
}

void write_string(JsonWriter *json, const char *key, const char *text) {
    start_value(json, key);
    if (text)
        append_quoted(json->out, text);
    else
        buffer_append_text(json->out, "null");
}

void write_int(JsonWriter *json, const char *key, int64_t value) {
    start_value(json, key);
    buffer_printf(json->out, "%lld", (long long)value);
}

void write_bool(JsonWriter *json, const char *key, bool value) {
    start_value(json, key);
    buffer_append_text(json->out, value ? "true" : "false");
}

/* By integers, as printf's %f would follow the locale's decimal mark. */
void write_number(JsonWriter *json, const char *key, double value, int decimals) {
    if (!(fabs(value) < 1e12)) {
        write_string(json, key, NULL);
        return;
    }
    long long unit = 1;
    for (int i = 0; i < decimals; i++)
        unit *= 10;
    long long scaled = llround(fabs(value) * (double)unit);
    for (; unit > 1 && scaled % 10 == 0; decimals--)
        scaled /= 10, unit /= 10;
    start_value(json, key);
    buffer_printf(json->out, "%s%lld", value < 0 && scaled > 0 ? "-" : "", scaled / unit);
    if (unit > 1)
        buffer_printf(json->out, ".%0*lld", decimals, scaled % unit);
}
