/* Turns positions into a book file, which is replaced whole or not at all. */
#ifndef BOOK_WRITER_H
#define BOOK_WRITER_H

#include "book/drafts.h"

/* Writes the wanted drafts, but for short games. If one of them has no move, the book is packed. */
bool book_write(const char *path, BookScope scope, const DraftEntries *drafts, Error *error);

bool book_write_repertoire(const char *path, Geometry geometry, const BookEntry *entries,
                           size_t count, Error *error);

/* Writes a packed book again, with a table that ends after fewer plies. */
bool book_write_trimmed(const char *path, const Book *book, int plies, Error *error);

#endif
