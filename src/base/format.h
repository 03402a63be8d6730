/* Has the compiler check a function's arguments against its format, as it does printf's. */
#pragma once

/* To GCC "printf" means the platform's, which for mingw-w64 is older than the one that we link. */
#ifdef __clang__
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#else
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(gnu_printf, format_at, first_at)))
#endif
