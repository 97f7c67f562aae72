#include "book/repertoire_draft.h"

#include <stdlib.h>
#include <unistd.h>

#include "base/replacement.h"
#include "book/probe.h"
#include "book/writer.h"
#include "game/geometry.h"

static bool add(RepertoireDraft *draft, BookEntry entry, Error *error) {
    size_t slot_count = draft->keys.slot_count;
    const DraftEntry *key = drafts_add(&draft->keys, entry.key);
    BookEntry *entries = draft->entries;
    if (key && draft->keys.slot_count != slot_count)
        entries = realloc(entries, draft->keys.slot_count / 2 * sizeof entry);
    if (!key || !entries) return error_set(error, "not enough memory for the book");
    draft->entries = entries;
    entries[key - draft->keys.all] = entry;
    return true;
}

static bool take_book(RepertoireDraft *draft, const Book *book, Error *error) {
    Geometry own = book->scope.geometry;
    if (!book_is_repertoire(book))
        return error_set(error, "%s: a book of exact scores, not a repertoire", draft->path);
    if (draft->geometry.width && !geometry_equals(draft->geometry, own))
        return error_set(error, "%s: for %dx%d with lines of %d", draft->path, own.width,
                         own.height, own.connect);
    draft->geometry = own;
    Board board;
    for (BookCursor cursor = {.book = book}; book_next(&cursor);) {
        if (!key_to_board(cursor.entry.key, own, &board) ||
            !board_can_play(&board, cursor.entry.move))
            return error_set(error, "%s: entry %zu is damaged", draft->path, cursor.index);
        if (!add(draft, cursor.entry, error)) return false;
    }
    return true;
}

bool repertoire_open(RepertoireDraft *draft, const char *path, Geometry geometry, Error *error) {
    *draft = (RepertoireDraft){path, .geometry = geometry};
    if (!replacement_check(path, error)) return false;
    if (access(path, F_OK) != 0)
        return geometry.width || error_set(error, "%s is new, so it needs --size", path);
    Book book;
    bool ok = book_load(&book, path, error) && take_book(draft, &book, error);
    book_destroy(&book);
    return ok;
}

void repertoire_destroy(RepertoireDraft *draft) {
    free(draft->entries);
    drafts_destroy(&draft->keys);
}

long repertoire_index(const RepertoireDraft *draft, const Board *board) {
    if (board->ply > MAX_BOOK_PLIES) return -1;
    const DraftEntry *key = drafts_find(&draft->keys, key_of(board, NULL));
    return key ? key - draft->keys.all : -1;
}

bool repertoire_put(RepertoireDraft *draft, const Board *board, BookEntry entry, Error *error) {
    bool mirrored;
    entry.key = key_of(board, &mirrored);
    if (mirrored) entry.move = board->geometry.width - 1 - entry.move;
    return add(draft, entry, error);
}

bool repertoire_save(const RepertoireDraft *draft, Error *error) {
    return book_write_repertoire(draft->path, draft->geometry, draft->entries, draft->keys.count,
                                 error);
}
