#include "book/book.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/checksum.h"
#include "book/format.h"
#include "game/geometry.h"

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
        .list_start = HEADER_BYTES,
        .bytes = bytes,
    };
}

/* In a packed book the list follows the table. Returns whether it all fits into the file. */
static bool find_list(Book *book) {
    if (book_is_packed(book)) {
        uint64_t table = table_start(book->scope.geometry.width, book->scope.plies);
        if (table > book->size) return false;
        const uint8_t *last_line = book->bytes + table - DIRECTORY_LINE_BYTES;
        book->list_start = table + (get_number(last_line, DIRECTORY_LINE_BYTES) + 7) / 8;
    }
    return book_stream_start(book) <= book->size;
}

void book_built_in(Book *book, Geometry geometry) {
    for (const uint8_t *const *bytes = BUILT_IN_BOOKS; *bytes; bytes++) {
        read_header(book, *bytes);
        if (geometry_equals(book->scope.geometry, geometry)) break;
    }
    find_list(book);
}

size_t book_stream_start(const Book *book) {
    return book->list_start + blocks_for(book->entries) * INDEX_LINE_BYTES;
}

static bool header_is_sound(const Book *book) {
    BookScope scope = book->scope;
    Geometry board = scope.geometry;
    return board.width >= MIN_SIDE && board.width <= MAX_SIDE && board.height >= MIN_SIDE &&
           board.height <= MAX_SIDE && geometry_check_area(board, &(Error){0}) &&
           board.connect >= MIN_CONNECT && board.connect <= MAX_CONNECT &&
           scope.plies <= MAX_BOOK_PLIES && book->deepest <= MAX_BOOK_PLIES &&
           scope.shard.index >= 0 && scope.shard.index < scope.shard.count &&
           book_stream_start(book) <= book->size && book->size <= MAX_BOOK_BYTES;
}

bool book_is_intact(const Book *book) {
    return get_number(book->bytes + AT_CHECKSUM, 4) ==
           checksum(book->bytes + AT_WIDTH, book->size - AT_WIDTH);
}

/* Each shape has all its slots or none, so that a walk through the table is bounded by its size. */
static bool directory_is_sound(const Book *book) {
    Geometry geometry = book->scope.geometry;
    for (KeyParts shape = {0}; book_is_packed(book) && shape.ply <= book->scope.plies;) {
        uint64_t bits =
            first_slot(book->bytes, shape.shape + 1) - first_slot(book->bytes, shape.shape);
        if (bits &&
            bits != key_colourings(shape.ply) * slot_bits(geometry_cells(geometry) - shape.ply))
            return false;
        shape = next_shape(shape, geometry.width);
    }
    return true;
}

static bool read_book(Book *book, FILE *file, Error *error) {
    uint8_t header[HEADER_BYTES] = {0};
    size_t size = fread(header, 1, sizeof header, file);
    if (ferror(file)) return error_set(error, "cannot read: %s", strerror(errno));
    if (memcmp(header, BOOK_MAGIC, strlen(BOOK_MAGIC)) != 0)
        return error_set(error, "not a Fourfold book");
    if (size < sizeof header) return error_set(error, "truncated: the header is incomplete");
    read_header(book, header);
    if (book->version < EXACT_BOOK || book->version > PACKED_BOOK)
        return error_set(error, "a book of format version %d; this engine reads versions %d to %d",
                         book->version, EXACT_BOOK, PACKED_BOOK);
    if (!header_is_sound(book)) return error_set(error, "damaged: the header makes no sense");

    book->bytes = book->allocation = malloc(book->size + 1);
    if (!book->allocation) return error_set(error, "not enough memory for %zu bytes", book->size);
    memcpy(book->allocation, header, size);
    size += fread(book->allocation + size, 1, book->size + 1 - size, file);
    if (ferror(file)) return error_set(error, "cannot read: %s", strerror(errno));
    if (size < book->size) return error_set(error, "truncated: %zu of %zu bytes", size, book->size);
    if (size > book->size) return error_set(error, "damaged: longer than its header says");
    if (!book_is_intact(book)) return error_set(error, "damaged: the checksum is wrong");
    return (find_list(book) && directory_is_sound(book)) ||
           error_set(error, "damaged: the table does not fit the file");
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
