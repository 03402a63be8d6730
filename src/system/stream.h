/* Pipes, terminals and files that are open already. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

enum { STANDARD_INPUT = 0 }; /* its descriptor */

/* Waits until reading would not block. False at `deadline` (as seconds_now, or INFINITY), or at a
 * caught interrupt. */
bool stream_wait(int descriptor, double deadline);

/* Returns how many bytes it has read, which may be none before the end. */
size_t stream_read(int descriptor, char *block, size_t size, bool *has_ended);

bool stream_is_terminal(FILE *stream);

/* Whether the other end has been closed, so that nothing written now could be read. */
bool stream_has_lost_reader(FILE *output);
