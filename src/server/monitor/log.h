/* The log: one line an event on standard error. Tokens, codes and game ids never go in. */
#pragma once

/* Controls in the text are made harmless. */
void log_line(const char *format, ...) __attribute__((format(printf, 1, 2)));
