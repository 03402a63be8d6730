/* What the user's terminal can do. */
#pragma once

#include <stdbool.h>

/* Sets the character locale; false if the terminal is not known to take UTF-8. */
bool device_prepare_locale(void);

/* Whether input and output are a terminal whose cursor can be moved about. */
bool device_has_screen(void);
