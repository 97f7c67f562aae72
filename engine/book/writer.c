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
static size_t encode(const Record *entries, size_t count, int width, uint8_t *file) {
    size_t stream_start = HEADER_BYTES + blocks_for(count) * INDEX_LINE_BYTES;
    Stream stream = {.bytes = file ? file + stream_start : NULL};
    for (size_t i = 0; i < count; i++) {
        if (i % BLOCK_ENTRIES) {
            put_positive(&stream, entries[i].key - entries[i - 1].key);
        } else if (file) {
            uint8_t *line = file + HEADER_BYTES + i / BLOCK_ENTRIES * INDEX_LINE_BYTES;
            put_number(line, KEY_BYTES, entries[i].key);
            put_number(line + KEY_BYTES, 4, stream.bit);
        }
        put_positive(&stream, 2 * abs(entries[i].score) + (entries[i].score <= 0));
        put_bits(&stream, entries[i].column, column_bits(width));
    }
    return stream_start + (stream.bit + 7) / 8;
}

static void put_header(uint8_t *file, size_t size, BookScope scope, int deepest, size_t count) {
    memcpy(file, BOOK_MAGIC, AT_VERSION);
    put_number(file + AT_VERSION, 4, BOOK_VERSION);
    file[AT_WIDTH] = scope.geometry.width;
    file[AT_HEIGHT] = scope.geometry.height;
    file[AT_CONNECT] = scope.geometry.connect;
    file[AT_PLIES] = scope.plies;
    file[AT_DEEPEST] = deepest;
    put_number(file + AT_SHARD, 4, scope.shard.index + 1);
    put_number(file + AT_SHARDS, 4, scope.shard.count);
    put_number(file + AT_ENTRIES, 4, count);
    put_number(file + AT_SIZE, 4, size);
    put_number(file + AT_CHECKSUM, 4, checksum(file + AT_WIDTH, size - AT_WIDTH));
}

static bool replace_file(const char *path, const uint8_t *bytes, size_t size, Error *error) {
    Replacement file;
    if (!replacement_open(&file, path, error)) return false;
    fwrite(bytes, size, 1, file.out);
    return replacement_commit(&file, error);
}

static int compare_keys(const void *a, const void *b) {
    Key left = ((const Record *)a)->key, right = ((const Record *)b)->key;
    return (left > right) - (left < right);
}

bool book_write(const char *path, BookScope scope, const Records *records, Error *error) {
    Record *entries = malloc((records->count + 1) * sizeof *entries);
    if (!entries) return error_set(error, "not enough memory to write the book");
    size_t count = 0;
    int deepest = 0;
    for (size_t i = 0; i < records->count; i++) {
        const Record *record = &records->all[i];
        Board board;
        if (!record->wanted || !key_to_board(record->key, scope.geometry, &board)) continue;
        if (score_plies_left(&board, record->score) <= SHORT_GAME_PLIES) continue;
        entries[count++] = *record;
        if (board.ply > deepest) deepest = board.ply;
    }
    qsort(entries, count, sizeof *entries, compare_keys);

    size_t size = encode(entries, count, scope.geometry.width, NULL);
    uint8_t *file = size <= MAX_BOOK_BYTES ? calloc(size, 1) : NULL;
    bool written = false;
    if (file) {
        encode(entries, count, scope.geometry.width, file);
        put_header(file, size, scope, deepest, count);
        written = replace_file(path, file, size, error);
    } else if (size <= MAX_BOOK_BYTES) {
        error_set(error, "not enough memory to write the book");
    } else {
        error_set(error, "a book of %zu bytes is over the limit of %d", size, MAX_BOOK_BYTES);
    }
    free(file);
    free(entries);
    return written;
}
