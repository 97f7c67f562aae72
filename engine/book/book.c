#include "book/book.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/checksum.h"
#include "book/format.h"
#include "game/geometry.h"
#include "game/score.h"

extern const uint8_t *const BUILT_IN_BOOKS[];

static void read_header(Book *book, const uint8_t *bytes) {
    *book = (Book){
        .scope = {.geometry = {bytes[AT_WIDTH], bytes[AT_HEIGHT], bytes[AT_CONNECT]},
                  .plies = bytes[AT_PLIES],
                  .shard = {(int)(get_number(bytes + AT_SHARD, 4) - 1),
                            (int)get_number(bytes + AT_SHARDS, 4)}},
        .version = (int)get_number(bytes + AT_VERSION, 4),
        .deepest = bytes[AT_DEEPEST],
        .entries = get_number(bytes + AT_ENTRIES, 4),
        .size = get_number(bytes + AT_SIZE, 4),
        .bytes = bytes,
    };
}

void book_built_in(Book *book, Geometry geometry) {
    for (const uint8_t *const *bytes = BUILT_IN_BOOKS; *bytes; bytes++) {
        read_header(book, *bytes);
        if (geometry_equals(book->scope.geometry, geometry)) return;
    }
}

static size_t stream_start(const Book *book) {
    return HEADER_BYTES + blocks_for(book->entries) * INDEX_LINE_BYTES;
}

static bool header_is_sound(const Book *book) {
    BookScope scope = book->scope;
    Geometry board = scope.geometry;
    return board.width >= MIN_SIDE && board.width <= MAX_SIDE && board.height >= MIN_SIDE &&
           board.height <= MAX_SIDE && geometry_check_area(board, &(Error){0}) &&
           board.connect >= MIN_CONNECT && board.connect <= MAX_CONNECT &&
           scope.plies <= MAX_BOOK_PLIES && book->deepest <= MAX_BOOK_PLIES &&
           scope.shard.index >= 0 && scope.shard.index < scope.shard.count &&
           stream_start(book) <= book->size && book->size <= MAX_BOOK_BYTES;
}

bool book_is_intact(const Book *book) {
    return get_number(book->bytes + AT_CHECKSUM, 4) ==
           checksum(book->bytes + AT_WIDTH, book->size - AT_WIDTH);
}

static bool read_book(Book *book, FILE *file, Error *error) {
    uint8_t header[HEADER_BYTES] = {0};
    size_t size = fread(header, 1, sizeof header, file);
    if (ferror(file)) return error_set(error, "cannot read: %s", strerror(errno));
    if (memcmp(header, BOOK_MAGIC, strlen(BOOK_MAGIC)) != 0)
        return error_set(error, "not a Fourfold book");
    if (size < sizeof header) return error_set(error, "truncated: the header is incomplete");
    read_header(book, header);
    if (book->version != EXACT_BOOK && book->version != REPERTOIRE)
        return error_set(error, "a book of format version %d; this engine reads versions %d and %d",
                         book->version, EXACT_BOOK, REPERTOIRE);
    if (!header_is_sound(book)) return error_set(error, "damaged: the header makes no sense");

    book->bytes = book->allocation = malloc(book->size + 1);
    if (!book->allocation) return error_set(error, "not enough memory for %zu bytes", book->size);
    memcpy(book->allocation, header, size);
    size += fread(book->allocation + size, 1, book->size + 1 - size, file);
    if (ferror(file)) return error_set(error, "cannot read: %s", strerror(errno));
    if (size < book->size) return error_set(error, "truncated: %zu of %zu bytes", size, book->size);
    if (size > book->size) return error_set(error, "damaged: longer than its header says");
    return book_is_intact(book) || error_set(error, "damaged: the checksum is wrong");
}

bool book_load(Book *book, const char *path, Error *error) {
    *book = (Book){0};
    FILE *file = fopen(path, "rb");
    if (!file) return error_set(error, "%s: cannot open: %s", path, strerror(errno));
    bool loaded = read_book(book, file, error);
    fclose(file);
    if (loaded) return true;
    book_destroy(book);
    error_prefix(error, "%s", path);
    return false;
}

bool book_load_exact(Book *book, const char *path, Error *error) {
    if (!book_load(book, path, error)) return false;
    if (!book_is_repertoire(book)) return true;
    book_destroy(book);
    return error_set(error, "%s: a repertoire, which has no exact scores", path);
}

void book_destroy(Book *book) {
    free(book->allocation);
    *book = (Book){0};
}

enum { WINDOW_BITS = 32 };

/* The next bits of the stream. Past the end of the file come ones, which end any number. */
static uint32_t peek(const BookCursor *cursor) {
    const Book *book = cursor->book;
    size_t byte = cursor->bit / 8;
    uint64_t window = UINT64_MAX;
    if (byte + sizeof window <= book->size)
        memcpy(&window, book->bytes + byte, sizeof window);
    else if (byte < book->size)
        memcpy(&window, book->bytes + byte, book->size - byte);
    if (__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__) window = __builtin_bswap64(window);
    return (uint32_t)(window << cursor->bit % 8 >> WINDOW_BITS);
}

static uint64_t take_bits(BookCursor *cursor, int count) {
    uint64_t high = count > WINDOW_BITS ? take_bits(cursor, count - WINDOW_BITS) : 0;
    if (count > WINDOW_BITS) count = WINDOW_BITS;
    uint64_t low = (uint64_t)peek(cursor) >> (WINDOW_BITS - count);
    cursor->bit += count;
    return high << count | low;
}

/* Elias's gamma code: a 0 for each binary digit after the first, then the digits. */
static inline uint64_t take_positive(BookCursor *cursor) {
    uint32_t window = peek(cursor);
    int zeros = __builtin_clz(window | 1);
    if (2 * zeros < WINDOW_BITS) {
        cursor->bit += 2 * zeros + 1;
        return window >> (WINDOW_BITS - 2 * zeros - 1);
    }
    for (zeros = 0; zeros < 63 && !take_bits(cursor, 1);) zeros++;
    return (uint64_t)1 << zeros | take_bits(cursor, zeros);
}

static const uint8_t *index_line(const Book *book, size_t block) {
    return book->bytes + HEADER_BYTES + block * INDEX_LINE_BYTES;
}

bool book_next(BookCursor *cursor) {
    const Book *book = cursor->book;
    if (cursor->index == book->entries) return false;
    if (cursor->index % BLOCK_ENTRIES == 0) {
        const uint8_t *line = index_line(book, cursor->index / BLOCK_ENTRIES);
        cursor->entry.key = get_number(line, KEY_BYTES);
        cursor->bit = 8 * stream_start(book) + get_number(line + KEY_BYTES, 4);
    } else {
        cursor->entry.key += take_positive(cursor);
    }
    BookEntry *entry = &cursor->entry;
    int folded = (int)(take_positive(cursor) & (book_is_repertoire(book) ? 0x3FFF : 0xFF));
    entry->score = folded % 2 ? -(folded / 2) : folded / 2;
    entry->move = (Move)take_bits(cursor, column_bits(book->scope.geometry.width));
    entry->kind = SCORE_EXACT;
    if (book_is_repertoire(book)) {
        bool is_proven = take_bits(cursor, 1);
        entry->kind = !is_proven ? SCORE_ESTIMATE : entry->score ? SCORE_DECIDED : SCORE_EXACT;
        entry->effort = (int)take_bits(cursor, EFFORT_BITS);
    }
    cursor->index++;
    return true;
}

bool book_covers(const Book *book, const Board *board) {
    return geometry_equals(book->scope.geometry, board->geometry) && book->scope.shard.count == 1 &&
           !book_is_repertoire(book) && board->ply <= book->scope.plies;
}

bool book_find(const Book *book, const Board *board, BookEntry *entry) {
    if (board->ply > book->deepest || !geometry_equals(book->scope.geometry, board->geometry))
        return false;
    bool mirrored;
    Key key = key_of(board, &mirrored);
    size_t block = 0;
    for (size_t end = blocks_for(book->entries); end - block > 1;) {
        size_t middle = (block + end) / 2;
        *(get_number(index_line(book, middle), KEY_BYTES) <= key ? &block : &end) = middle;
    }
    BookCursor cursor = {.book = book, .index = block * BLOCK_ENTRIES};
    while (book_next(&cursor) && cursor.entry.key <= key) {
        if (cursor.entry.key < key) continue;
        *entry = cursor.entry;
        if (mirrored) entry->move = board->geometry.width - 1 - entry->move;
        return board_can_play(board, entry->move);
    }
    return false;
}

bool book_probe(const Book *book, const Board *board, int *score, Move *move) {
    BookEntry entry;
    if (book_is_repertoire(book) || !book_find(book, board, &entry)) return false;
    *score = entry.score;
    *move = entry.move;
    return score_plies_left(board, *score) > 0;
}
