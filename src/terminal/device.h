/* What the user's terminal can do. */
#pragma once

#include <stdbool.h>

/* Whether input and output are a terminal whose cursor can be moved about. */
bool device_has_screen(void);
