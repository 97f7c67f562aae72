#define _GNU_SOURCE /* memfd_create */
#include "fuzz.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/text.h"
#include "notation/fen.h"

const Geometry FUZZ_BOARDS[FUZZ_BOARD_COUNT] = {{7, 6, 4}, {3, 3, 3}, {16, 7, 8}, {7, 16, 5}};

MemoryFile memory_file_open(const void *data, size_t size) {
    MemoryFile file = {.descriptor = memfd_create("fuzz", 0)};
    if (pwrite(file.descriptor, data, size, 0) != (ssize_t)size) abort();
    snprintf(file.path, sizeof file.path, "/proc/self/fd/%d", file.descriptor);
    return file;
}

char *fuzz_text(const uint8_t *data, size_t size) { return strndup((const char *)data, size); }

void assert_printable(const char *text) {
    for (const unsigned char *next = (const unsigned char *)text; *next;) {
        int length = text_character_length((const char *)next);
        assert(length > 0 && next[0] >= ' ' && next[0] != 0x7F);
        assert(next[0] != 0xC2 || next[1] >= 0xA0);
        next += length;
    }
}

void assert_cause(const char *text) {
    assert(*text);
    assert_printable(text);
}

static void assert_same_board(const Board *one, const Board *other) {
    assert(memcmp(one, other, sizeof *one) == 0);
}

void assert_sound(const Game *game) {
    Board board = game->start;
    for (int i = 0; i < game->length; i++) {
        assert(board_can_play(&board, game->moves[i]));
        board_play(&board, game->moves[i]);
    }
    assert_same_board(&board, &game->board);

    char fen[FEN_SIZE];
    fen_format(&board, fen);
    bool is_read = fen_parse(&board, board.geometry, fen, &(Error){0});
    assert(is_read);
    assert_same_board(&board, &game->board);
}

void assert_same_game(const Game *one, const Game *other) {
    assert_same_board(&one->start, &other->start);
    assert_same_board(&one->board, &other->board);
    assert(one->length == other->length);
    assert(memcmp(one->moves, other->moves, one->length * sizeof(Move)) == 0);
}
