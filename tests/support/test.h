/* cmocka, with the headers that it needs before it; or, for the engine alone, its stand-in. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#ifdef WITHOUT_CMOCKA
#include "support/harness.h"
#else
#include <cmocka.h>
#endif
