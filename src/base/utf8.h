/* UTF-8, strictly: no overlong forms, no surrogates, nothing above U+10FFFF. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"

enum { REPLACEMENT_CHARACTER = 0xFFFD };

/* Reads the character that `text` begins with. Returns its length, or 0 if it is malformed. */
int utf8_decode(const char *text, size_t length, uint32_t *character);
void utf8_append(Buffer *buffer, uint32_t character);

/* Controls, and the marks that reorder text: what could take over a terminal or a log line. */
bool character_is_control(uint32_t character);

/* Appends `text` with controls and malformed bytes shown as U+FFFD. */
void utf8_append_printable(Buffer *buffer, const char *text);
