/* EMBED(name, "path"); has the assembler copy a file into the program, as `const uint8_t name[]`
 * at a multiple of 64 bytes, and with a zero byte after it. The path is from the project's root,
 * and the Makefile must name it as a prerequisite. */
#ifndef BASE_EMBED_H
#define BASE_EMBED_H

#include <stdint.h>

#define EMBED_TEXT(name) #name
#define EMBED_SYMBOL(prefix, name) EMBED_TEXT(prefix) #name

#if defined(__wasm__)
#define EMBED_OPEN(symbol) ".section .rodata." symbol ",\"\",@\n"
#define EMBED_CLOSE(symbol) ".size " symbol ", . - " symbol "\n"
#elif defined(__APPLE__)
#define EMBED_OPEN(symbol) ".pushsection __TEXT,__const\n"
#define EMBED_CLOSE(symbol) ".popsection\n"
#else
#define EMBED_OPEN(symbol) ".pushsection .rodata\n"
#define EMBED_CLOSE(symbol) ".popsection\n"
#endif

#define EMBED_AS(symbol, path)                                                                     \
    __asm__(EMBED_OPEN(symbol) ".globl " symbol "\n.p2align 6\n" symbol ":\n.incbin \"" path       \
                               "\"\n.byte 0\n" EMBED_CLOSE(symbol))

#define EMBED(name, path)                                                                          \
    extern const uint8_t name[];                                                                   \
    EMBED_AS(EMBED_SYMBOL(__USER_LABEL_PREFIX__, name), path)

#endif
