/* What must be done on a connection's descriptor, past libwebsockets. */
#pragma once

#include <stdint.h>

uint64_t raw_bytes_read(int descriptor);

/* Sends a whole HTTP refusal. The connection is to be closed after it. */
void raw_refuse(int descriptor, const char *status, const char *why);
