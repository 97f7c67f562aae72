/* What the fuzz targets share. */
#ifndef FUZZ_FUZZ_H
#define FUZZ_FUZZ_H

#include <assert.h>
#include <stddef.h>

#include "game/game.h"

/* The standard board, the smallest, the widest and the tallest. */
enum { FUZZ_BOARD_COUNT = 4 };
extern const Geometry FUZZ_BOARDS[FUZZ_BOARD_COUNT];

/* Each target defines this, and libFuzzer calls it. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* A file in memory, open at its start. */
typedef struct {
    int descriptor;
    char path[32];
} MemoryFile;

MemoryFile memory_file_open(const void *data, size_t size);

/* The input as a string that the caller frees. */
char *fuzz_text(const uint8_t *data, size_t size);

void assert_printable(const char *text);

/* A cause says something, and is safe to print. */
void assert_cause(const char *text);

/* The moves lead from the start to the board, which survives being written as a FEN. */
void assert_sound(const Game *game);

void assert_same_game(const Game *one, const Game *other);

#endif
