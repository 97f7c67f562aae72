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
static size_t encode_list(const Book *book, const BookEntry *entries, uint8_t *file) {
    size_t stream_start = book_stream_start(book);
    Stream stream = {.bytes = file ? file + stream_start : NULL};
    for (size_t i = 0; i < book->entries; i++) {
        if (i % BLOCK_ENTRIES) {
            put_positive(&stream, entries[i].key - entries[i - 1].key);
        } else if (file) {
            uint8_t *line = file + book->list_start + i / BLOCK_ENTRIES * INDEX_LINE_BYTES;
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

static bool has_slots(Geometry geometry, KeyParts shape) {
    Board board;
    return key_to_board(key_join(shape, geometry.width), geometry, &board) &&
           key_parts_of(&board, NULL).shape == shape.shape;
}

/* Returns where the table ends. Fills in its directory, unless `file` is NULL. */
static uint64_t encode_directory(BookScope scope, uint8_t *file) {
    int width = scope.geometry.width;
    uint64_t bit = 0;
    for (KeyParts shape = {0}; shape.ply <= scope.plies;) {
        if (has_slots(scope.geometry, shape))
            bit +=
                key_colourings(shape.ply) * slot_bits(geometry_cells(scope.geometry) - shape.ply);
        shape = next_shape(shape, width);
        if (file) put_number(file + directory_line(shape.shape), DIRECTORY_LINE_BYTES, bit);
    }
    return table_start(width, scope.plies) + (bit + 7) / 8;
}

static void encode_table(BookScope scope, const DraftEntries *drafts, uint8_t *file) {
    encode_directory(scope, file);
    for (const DraftEntry *draft = drafts->all; draft < drafts->all + drafts->count; draft++) {
        KeyParts slot = key_split(draft->key, scope.geometry.width);
        int empty_cells = geometry_cells(scope.geometry) - slot.ply, bits = slot_bits(empty_cells);
        int value = draft->score + slot_bias(empty_cells);
        if (!draft->wanted || slot.ply > scope.plies || value > empty_cells ||
            !has_slots(scope.geometry, slot))
            continue;
        uint64_t first = first_slot(file, slot.shape);
        Stream table = {file + table_start(scope.geometry.width, scope.plies),
                        first + slot.colouring * bits};
        put_bits(&table, value, bits);
    }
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

/* Zeros, or NULL with the cause. */
static uint8_t *start_file(const Book *book, Error *error) {
    uint8_t *file = book->size > MAX_BOOK_BYTES ? NULL : calloc(book->size, 1);
    if (book->size > MAX_BOOK_BYTES)
        error_set(error, "a book of %zu bytes is over the limit of %d", book->size, MAX_BOOK_BYTES);
    else if (!file)
        error_set(error, "not enough memory to write the book");
    return file;
}

/* Adds the header to the bytes, writes them and frees them. */
static bool finish_file(const char *path, const Book *book, uint8_t *file, Error *error) {
    put_header(file, book);
    Replacement replacement;
    bool is_open = replacement_open(&replacement, path, error);
    if (is_open) fwrite(file, book->size, 1, replacement.out);
    free(file);
    return is_open && replacement_commit(&replacement, error);
}

static int compare_keys(const void *a, const void *b) {
    Key left = ((const BookEntry *)a)->key, right = ((const BookEntry *)b)->key;
    return (left > right) - (left < right);
}

/* The drafts are for the table of a packed book. */
static bool write_entries(const char *path, Book book, BookEntry *entries,
                          const DraftEntries *drafts, Error *error) {
    qsort(entries, book.entries, sizeof *entries, compare_keys);
    if (book.entries)
        book.deepest = key_split(entries[book.entries - 1].key, book.scope.geometry.width).ply;
    if (drafts && book.deepest < book.scope.plies) book.deepest = book.scope.plies;
    book.list_start = drafts ? encode_directory(book.scope, NULL) : HEADER_BYTES;
    book.size = encode_list(&book, entries, NULL);
    uint8_t *file = start_file(&book, error);
    if (!file) return false;
    if (drafts) encode_table(book.scope, drafts, file);
    encode_list(&book, entries, file);
    return finish_file(path, &book, file, error);
}

bool book_write(const char *path, BookScope scope, const DraftEntries *drafts, Error *error) {
    BookEntry *entries = malloc((drafts->count + 1) * sizeof *entries);
    if (!entries) return error_set(error, "not enough memory to write the book");
    Book book = {scope, .version = EXACT_BOOK};
    for (size_t i = 0; i < drafts->count; i++) {
        const DraftEntry *draft = &drafts->all[i];
        Board board;
        if (!draft->wanted || !key_to_board(draft->key, scope.geometry, &board)) continue;
        if (draft->column == NO_MOVE)
            book.version = PACKED_BOOK;
        else if (score_plies_left(&board, draft->score) > SHORT_GAME_PLIES)
            entries[book.entries++] = (BookEntry){draft->key, draft->score, .move = draft->column};
    }
    bool written = write_entries(path, book, entries, book_is_packed(&book) ? drafts : NULL, error);
    free(entries);
    return written;
}

bool book_write_repertoire(const char *path, Geometry geometry, const BookEntry *entries,
                           size_t count, Error *error) {
    BookEntry *copies = malloc((count + 1) * sizeof *copies);
    if (!copies) return error_set(error, "not enough memory to write the book");
    for (size_t i = 0; i < count; i++) copies[i] = entries[i];
    Book book = {{geometry, .shard.count = 1}, REPERTOIRE, .entries = count};
    bool written = write_entries(path, book, copies, NULL, error);
    free(copies);
    return written;
}

bool book_write_trimmed(const char *path, const Book *book, int plies, Error *error) {
    int width = book->scope.geometry.width;
    Book trimmed = *book;
    trimmed.scope.plies = plies;
    trimmed.list_start = encode_directory(trimmed.scope, NULL);
    size_t list_size = book->size - book->list_start, table = table_start(width, plies);
    size_t old_table = table_start(width, book->scope.plies);
    if (trimmed.list_start - table > book->list_start - old_table)
        return error_set(error, "the book is damaged: its table is too short");
    trimmed.size = trimmed.list_start + list_size;
    uint8_t *file = start_file(&trimmed, error);
    if (!file) return false;
    encode_directory(trimmed.scope, file);
    memcpy(file + table, book->bytes + old_table, trimmed.list_start - table);
    memcpy(file + trimmed.list_start, book->bytes + book->list_start, list_size);
    return finish_file(path, &trimmed, file, error);
}
