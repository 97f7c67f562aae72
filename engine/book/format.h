/* The layout of a book file, which README.md describes. Numbers are little-endian. */
#ifndef BOOK_FORMAT_H
#define BOOK_FORMAT_H

#include <stddef.h>
#include <stdint.h>

#include "book/key.h"

#define BOOK_MAGIC "Fourbook"

enum { BLOCK_ENTRIES = 64, MAX_BOOK_BYTES = 1 << 28, EFFORT_BITS = 6 };

/* Where each field of the header starts. */
enum {
    AT_VERSION = 8,
    AT_CHECKSUM = 12, /* of everything after it */
    AT_WIDTH = 16,
    AT_HEIGHT,
    AT_CONNECT,
    AT_PLIES,
    AT_DEEPEST = 20,
    AT_SHARD = 24,
    AT_SHARDS = 28,
    AT_ENTRIES = 32,
    AT_SIZE = 36,
    HEADER_BYTES = 40,
};

/* A block's line in the index: its first key, then the bit of the stream at which it starts. */
enum { KEY_BYTES = 8, INDEX_LINE_BYTES = KEY_BYTES + 4 };

static inline uint64_t get_number(const uint8_t *bytes, int count) {
    uint64_t value = 0;
    while (count--) value = value << 8 | bytes[count];
    return value;
}

static inline void put_number(uint8_t *bytes, int count, uint64_t value) {
    for (; count--; value >>= 8) *bytes++ = (uint8_t)value;
}

static inline size_t blocks_for(size_t entries) {
    return (entries + BLOCK_ENTRIES - 1) / BLOCK_ENTRIES;
}

static inline int column_bits(int width) { return width > 8 ? 4 : 3; }

/* The directory of a packed book has a line for each shape, with the bit of the table at which its
 * slots start. One more line has the end of the table. */
enum { DIRECTORY_LINE_BYTES = 4 };

static inline uint64_t directory_line(uint64_t shape) {
    return HEADER_BYTES + shape * DIRECTORY_LINE_BYTES;
}

static inline uint64_t first_slot(const uint8_t *file, uint64_t shape) {
    return get_number(file + directory_line(shape), DIRECTORY_LINE_BYTES);
}

/* The first slot of the shape that follows in the directory. */
static inline KeyParts next_shape(KeyParts slot, int width) {
    uint64_t shape = slot.shape + 1;
    return (KeyParts){slot.ply + (shape == key_shapes_before(width, slot.ply + 1)), shape, 0};
}

static inline uint64_t table_start(int width, int plies) {
    return directory_line(key_shapes_before(width, plies + 1) + 1);
}

/* A slot holds 0, or else the score plus this bias. Without a win at once, there are as many scores
 * as empty cells. */
static inline int slot_bias(int empty_cells) { return empty_cells / 2 + 1; }
static inline int slot_bits(int empty_cells) { return 32 - __builtin_clz(empty_cells | 1); }

#endif
