/* What holds for the whole program: its start, its locale, and the user's wish to stop it. */
#pragma once

#include <signal.h>
#include <stdbool.h>
#include <stdint.h>

/* Call first. Everywhere, the standard streams then carry UTF-8 and leave line ends alone, and
 * LANG names the user's language. */
void program_start(void);

/* Sets the character locale; false if the terminal is not known to take UTF-8. */
bool locale_prepare(void);

/* In any script, after locale_prepare. */
uint32_t character_lower(uint32_t character);

/* From now on neither Ctrl-C, nor a request to end, nor a closed pipe ends the program. The first
 * two put their signal's number in the result, and cut a stream_wait short. */
const volatile sig_atomic_t *interrupts_catch(void);
