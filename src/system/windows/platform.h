/* What the Windows files share. They call the "A" functions, which program.manifest makes UTF-8. */
#pragma once

#include <windows.h>

#include "base/error.h"

/* GetLastError, in words. */
Error last_cause(void);

bool interrupt_is_caught(void);
