/* Finds positions in a book, where its bytes lie. The game must be unfinished. */
#ifndef BOOK_PROBE_H
#define BOOK_PROBE_H

#include "book/book.h"

/* Whether the book would have the position, unless its game is short. */
bool book_covers(const Book *book, const Board *board);

/* The entry's move is turned into a legal one on `board` itself. A packed book may have none for a
 * position of its last ply, or for one in which every move loses at once. */
bool book_find(const Book *book, const Board *board, BookEntry *entry);

/* The score alone, which a packed book finds much sooner. The book must be exact. */
bool book_score(const Book *book, const Board *board, int *score);

/* Goes through the table, whose entries have no move, and then through the list, each in the order
 * of its keys. Start with {.book = book}. */
typedef struct {
    const Book *book;
    KeyParts slot;     /* the next of the table */
    size_t index, bit; /* of the list's next entry */
    BookEntry entry;
} BookCursor;

bool book_next(BookCursor *cursor);

#endif
