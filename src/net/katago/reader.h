/* The words and weights of a KataGo model file, once unpacked.
 *
 * Names and numbers are ASCII between white space; an array is "@BIN@" and little-endian floats.
 * After the first fault every call does nothing, so a caller checks where it suits. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

enum { MAX_WORD = 200 };

typedef struct {
    const uint8_t *next, *end;
    char word[MAX_WORD];  /* the last one read */
    char layer[MAX_WORD]; /* the last name read, for errors */
    bool failed;
    Error *error;
} Reader;

/* A checked array in the file. */
typedef struct {
    const uint8_t *bytes;
} FloatArray;

/* Whether it begins as they all do: with a name and a number. */
bool is_katago_model(const uint8_t *bytes, size_t length);

/* Says that the file is damaged, unless `holds`. Returns whether all is still well. */
bool reader_expect(Reader *reader, bool holds, const char *fault);

/* Says that the file needs something that we lack. */
void reader_lack(Reader *reader, const char *what, const char *name);

const char *reader_word(Reader *reader);
void reader_name(Reader *reader);

/* `least` after a fault. */
int reader_integer(Reader *reader, int least, int most);
float reader_positive(Reader *reader);

/* Use it only if the reader has not failed. */
FloatArray reader_array(Reader *reader, size_t count);
float array_at(FloatArray array, size_t index);

/* Only white space may be left. */
void reader_finish(Reader *reader);
