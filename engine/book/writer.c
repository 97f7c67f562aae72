#include "book/writer.h"

#include <stdlib.h>
#include <string.h>

#include "base/checksum.h"
#include "base/replacement.h"
#include "book/format.h"
#include "game/score.h"

/* Without `bytes` it only counts. */
typedef struct {
    uint8_t *bytes;
    size_t bit;
} Stream;

static void put_bits(Stream *stream, uint64_t value, int count) {
    for (; count--; stream->bit++)
        if (stream->bytes)
            stream->bytes[stream->bit / 8] |= (value >> count & 1) << (7 - stream->bit % 8);
}

static void put_positive(Stream *stream, uint64_t value) {
    int digits = 63 - __builtin_clzll(value);
    put_bits(stream, 0, digits);
    put_bits(stream, value, digits + 1);
}

/* Returns the size of the file. Fills in its index and stream, unless `file` is NULL. */
static size_t encode(const Book *book, const BookEntry *entries, uint8_t *file) {
    size_t stream_start = HEADER_BYTES + blocks_for(book->entries) * INDEX_LINE_BYTES;
    Stream stream = {.bytes = file ? file + stream_start : NULL};
    for (size_t i = 0; i < book->entries; i++) {
        if (i % BLOCK_ENTRIES) {
            put_positive(&stream, entries[i].key - entries[i - 1].key);
        } else if (file) {
            uint8_t *line = file + HEADER_BYTES + i / BLOCK_ENTRIES * INDEX_LINE_BYTES;
            put_number(line, KEY_BYTES, entries[i].key);
            put_number(line + KEY_BYTES, 4, stream.bit);
        }
        put_positive(&stream, 2 * abs(entries[i].score) + (entries[i].score <= 0));
        put_bits(&stream, entries[i].move, column_bits(book->scope.geometry.width));
        if (!book_is_repertoire(book)) continue;
        put_bits(&stream, entries[i].kind != SCORE_ESTIMATE, 1);
        put_bits(&stream, entries[i].effort, EFFORT_BITS);
    }
    return stream_start + (stream.bit + 7) / 8;
}

static void put_header(uint8_t *file, const Book *book) {
    BookScope scope = book->scope;
    memcpy(file, BOOK_MAGIC, AT_VERSION);
    put_number(file + AT_VERSION, 4, book->version);
    file[AT_WIDTH] = scope.geometry.width;
    file[AT_HEIGHT] = scope.geometry.height;
    file[AT_CONNECT] = scope.geometry.connect;
    file[AT_PLIES] = scope.plies;
    file[AT_DEEPEST] = book->deepest;
    put_number(file + AT_SHARD, 4, scope.shard.index + 1);
    put_number(file + AT_SHARDS, 4, scope.shard.count);
    put_number(file + AT_ENTRIES, 4, book->entries);
    put_number(file + AT_SIZE, 4, book->size);
    put_number(file + AT_CHECKSUM, 4, checksum(file + AT_WIDTH, book->size - AT_WIDTH));
}

static bool replace_file(const char *path, const uint8_t *bytes, size_t size, Error *error) {
    Replacement file;
    if (!replacement_open(&file, path, error)) return false;
    fwrite(bytes, size, 1, file.out);
    return replacement_commit(&file, error);
}

static int compare_keys(const void *a, const void *b) {
    Key left = ((const BookEntry *)a)->key, right = ((const BookEntry *)b)->key;
    return (left > right) - (left < right);
}

static bool write_entries(const char *path, Book book, BookEntry *entries, Error *error) {
    qsort(entries, book.entries, sizeof *entries, compare_keys);
    Board last = {0};
    if (book.entries) key_to_board(entries[book.entries - 1].key, book.scope.geometry, &last);
    book.deepest = last.ply;
    book.size = encode(&book, entries, NULL);
    if (book.size > MAX_BOOK_BYTES)
        return error_set(error, "a book of %zu bytes is over the limit of %d", book.size,
                         MAX_BOOK_BYTES);
    uint8_t *file = calloc(book.size, 1);
    if (!file) return error_set(error, "not enough memory to write the book");
    encode(&book, entries, file);
    put_header(file, &book);
    bool written = replace_file(path, file, book.size, error);
    free(file);
    return written;
}

bool book_write(const char *path, BookScope scope, const DraftEntries *drafts, Error *error) {
    BookEntry *entries = malloc((drafts->count + 1) * sizeof *entries);
    if (!entries) return error_set(error, "not enough memory to write the book");
    Book book = {scope, .version = EXACT_BOOK};
    for (size_t i = 0; i < drafts->count; i++) {
        const DraftEntry *draft = &drafts->all[i];
        Board board;
        if (draft->wanted && key_to_board(draft->key, scope.geometry, &board) &&
            score_plies_left(&board, draft->score) > SHORT_GAME_PLIES)
            entries[book.entries++] = (BookEntry){draft->key, draft->score, .move = draft->column};
    }
    bool written = write_entries(path, book, entries, error);
    free(entries);
    return written;
}

bool book_write_repertoire(const char *path, Geometry geometry, const BookEntry *entries,
                           size_t count, Error *error) {
    BookEntry *copies = malloc((count + 1) * sizeof *copies);
    if (!copies) return error_set(error, "not enough memory to write the book");
    for (size_t i = 0; i < count; i++) copies[i] = entries[i];
    Book book = {{geometry, .shard.count = 1}, REPERTOIRE, .entries = count};
    bool written = write_entries(path, book, copies, error);
    free(copies);
    return written;
}
