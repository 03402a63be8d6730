/* Puts a file inside the program. The assembler includes in milliseconds what takes the compiler
 * seconds as an array. */
#pragma once

#include <stdint.h>

#if defined(__APPLE__)
#define EMBED_OPEN ".pushsection __TEXT,__const\n"
#define EMBED_CLOSE ".popsection\n"
#elif defined(_WIN32)
#define EMBED_OPEN ".section .rdata,\"dr\"\n"
#define EMBED_CLOSE ".text\n"
#else
#define EMBED_OPEN ".pushsection .rodata\n"
#define EMBED_CLOSE ".popsection\n"
#endif

#define EMBED_QUOTED(text) #text
#define EMBED_SYMBOL(prefix, name) EMBED_QUOTED(prefix) #name

/* clang-format off */
#define EMBED_LABEL(name)                                                                          \
    ".globl " EMBED_SYMBOL(__USER_LABEL_PREFIX__, name) "\n"                                       \
    EMBED_SYMBOL(__USER_LABEL_PREFIX__, name) ":\n"

/* Defines NAME_bytes and NAME_length. Use it before a file's other definitions. The length is
 * stored, since Apple's linker may part a label at the end from the one at the start. */
#define EMBED(name, path)                                                                          \
    __asm__(EMBED_OPEN                                                                             \
            ".balign 16\n"                                                                         \
            EMBED_LABEL(name##_bytes)                                                              \
            "1: .incbin \"" path "\"\n"                                                            \
            "2: .byte 0\n"                                                                         \
            ".balign 4\n"                                                                          \
            EMBED_LABEL(name##_length)                                                             \
            ".long 2b - 1b\n"                                                                      \
            EMBED_CLOSE);                                                                          \
    extern const char name##_bytes[];                                                              \
    extern const uint32_t name##_length
/* clang-format on */
