/* The input as a book and as a journal. Their checksums are put right first, or no change would
 * get past them. A book whose scores are wrong must still give legal moves. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/checksum.h"
#include "book/format.h"
#include "book/journal.h"
#include "book/probe.h"
#include "fourfold.h"
#include "fuzz.h"
#include "game/geometry.h"

enum { JOURNAL_LINE = 18, SEARCHED_ENTRIES = 3 };

static void search_with(const char *path, const Board *board) {
    static Engine *engine;
    Error error;
    if (!engine) {
        engine = engine_create();
        engine_set_hash(engine, 1, &error);
    }
    bool is_loaded = engine_load_book(engine, path, &error);
    assert(is_loaded);
    engine_clear(engine);
    Report best = engine_search(engine, board, &(Limits){.nodes = 100, .lines = 2}, &(Signals){0},
                                (Listener){0});
    Board end = *board;
    assert(best.length > 0);
    for (int i = 0; i < best.length; i++) {
        assert(board_can_play(&end, best.variation[i]));
        board_play(&end, best.variation[i]);
    }
}

static void use_book(const Book *book, const char *path) {
    Geometry geometry = book->scope.geometry;
    assert(geometry_check_area(geometry, &(Error){0}));
    Board board;
    board_init(&board, geometry);
    search_with(path, &board);
    int searched = 0;
    for (BookCursor cursor = {.book = book}; book_next(&cursor);) {
        if (!key_to_board(cursor.entry.key, geometry, &board)) continue;
        assert(key_of(&board, NULL) <= cursor.entry.key);
        BookEntry entry;
        if (!book_find(book, &board, &entry)) continue;
        assert(entry.move == NO_MOVE || board_can_play(&board, entry.move));
        if (searched++ < SEARCHED_ENTRIES) search_with(path, &board);
    }
}

static void read_book(uint8_t *bytes, size_t size) {
    if (size >= HEADER_BYTES)
        put_number(bytes + AT_CHECKSUM, 4, checksum(bytes + AT_WIDTH, size - AT_WIDTH));
    MemoryFile file = memory_file_open(bytes, size);
    Book book;
    Error error = {0};
    if (book_load(&book, file.path, &error))
        use_book(&book, file.path);
    else
        assert_cause(error.text);
    book_destroy(&book);
    close(file.descriptor);
}

static void read_journal(uint8_t *bytes, size_t size) {
    for (size_t end = 2 * JOURNAL_LINE; end <= size; end += JOURNAL_LINE)
        put_number(bytes + end - 4, 4, checksum(bytes + end - JOURNAL_LINE, JOURNAL_LINE - 4));
    MemoryFile file = memory_file_open(bytes, size);
    Journal journal;
    DraftEntries drafts = {0};
    Error error = {0};
    if (!journal_open(&journal, file.path, (Geometry){5, 4, 4}, &drafts, &error))
        assert_cause(error.text);
    assert(drafts.count <= size / JOURNAL_LINE);
    for (size_t i = 0; i < drafts.count; i++)
        assert(drafts_find(&drafts, drafts.all[i].key) == &drafts.all[i]);
    journal_close(&journal);
    drafts_destroy(&drafts);
    close(file.descriptor);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    uint8_t *bytes = malloc(size + 1);
    read_book(memcpy(bytes, data, size), size);
    read_journal(memcpy(bytes, data, size), size);
    free(bytes);
    return 0;
}
