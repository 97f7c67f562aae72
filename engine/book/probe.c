#include "book/probe.h"

#include <string.h>

#include "book/format.h"
#include "game/geometry.h"
#include "game/score.h"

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
    return book->bytes + book->list_start + block * INDEX_LINE_BYTES;
}

static bool next_listed(BookCursor *cursor) {
    const Book *book = cursor->book;
    if (cursor->index == book->entries) return false;
    if (cursor->index % BLOCK_ENTRIES == 0) {
        const uint8_t *line = index_line(book, cursor->index / BLOCK_ENTRIES);
        cursor->entry.key = get_number(line, KEY_BYTES);
        cursor->bit = 8 * book_stream_start(book) + get_number(line + KEY_BYTES, 4);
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

static bool find_listed(const Book *book, Key key, BookEntry *entry) {
    size_t block = 0;
    for (size_t end = blocks_for(book->entries); end - block > 1;) {
        size_t middle = (block + end) / 2;
        *(get_number(index_line(book, middle), KEY_BYTES) <= key ? &block : &end) = middle;
    }
    BookCursor cursor = {.book = book, .index = block * BLOCK_ENTRIES};
    while (next_listed(&cursor) && cursor.entry.key <= key) {
        if (cursor.entry.key < key) continue;
        *entry = cursor.entry;
        return true;
    }
    return false;
}

static bool read_slot(const Book *book, KeyParts slot, int *score) {
    BookScope scope = book->scope;
    int empty_cells = geometry_cells(scope.geometry) - slot.ply, bits = slot_bits(empty_cells);
    BookCursor cursor = {.book = book,
                         .bit = 8 * table_start(scope.geometry.width, scope.plies) +
                                first_slot(book->bytes, slot.shape) + slot.colouring * bits};
    int value = (int)take_bits(&cursor, bits);
    *score = value - slot_bias(empty_cells);
    return value > 0 && value <= empty_cells;
}

static bool next_in_table(BookCursor *cursor) {
    const Book *book = cursor->book;
    int width = book->scope.geometry.width;
    for (KeyParts *slot = &cursor->slot; slot->ply <= book->scope.plies;) {
        KeyParts here = *slot;
        /* A shape that does not fit, or whose mirror image stands for it, has no slots. */
        bool has_slots =
            first_slot(book->bytes, here.shape + 1) > first_slot(book->bytes, here.shape);
        if (!has_slots || ++slot->colouring == key_colourings(here.ply))
            *slot = next_shape(here, width);
        int score;
        if (!has_slots || !read_slot(book, here, &score)) continue;
        cursor->entry = (BookEntry){key_join(here, width), score, NO_MOVE, .kind = SCORE_EXACT};
        return true;
    }
    return false;
}

bool book_next(BookCursor *cursor) {
    return (book_is_packed(cursor->book) && next_in_table(cursor)) || next_listed(cursor);
}

bool book_covers(const Book *book, const Board *board) {
    return geometry_equals(book->scope.geometry, board->geometry) && book->scope.shard.count == 1 &&
           !book_is_repertoire(book) && board->ply <= book->scope.plies;
}

static bool is_in_table(const Book *book, const Board *board) {
    return book_is_packed(book) && book_covers(book, board);
}

/* The most central move after which the table has the same result. */
static Move move_to_keep(const Book *book, Board board, int score) {
    for (int rank = 0; rank < board.geometry.width; rank++) {
        Move move = column_from_centre(board.geometry.width, rank);
        if (!board_can_play(&board, move)) continue;
        board_play(&board, move);
        int reply;
        if (board.result == RESULT_NONE && book_score(book, &board, &reply) && reply == -score)
            return move;
        board_undo(&board, move);
    }
    return NO_MOVE;
}

bool book_find(const Book *book, const Board *board, BookEntry *entry) {
    if (board->ply > book->deepest || !geometry_equals(book->scope.geometry, board->geometry))
        return false;
    bool mirrored;
    Key key = key_of(board, &mirrored);
    if (find_listed(book, key, entry)) {
        if (mirrored) entry->move = board->geometry.width - 1 - entry->move;
        return board_can_play(board, entry->move) &&
               (book_is_repertoire(book) || score_plies_left(board, entry->score) > 0);
    }
    *entry = (BookEntry){key, .move = NO_MOVE, .kind = SCORE_EXACT};
    if (!is_in_table(book, board) || !book_score(book, board, &entry->score)) return false;
    if (board->ply < book->scope.plies) entry->move = move_to_keep(book, *board, entry->score);
    return true;
}

bool book_score(const Book *book, const Board *board, int *score) {
    if (is_in_table(book, board)) return read_slot(book, key_parts_of(board, NULL), score);
    BookEntry entry;
    if (!book_find(book, board, &entry)) return false;
    *score = entry.score;
    return true;
}
