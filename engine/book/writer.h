/* Turns positions into a book file. */
#ifndef BOOK_WRITER_H
#define BOOK_WRITER_H

#include "book/drafts.h"

/* Writes the wanted drafts, but for short games. The file is replaced whole or not at all. */
bool book_write(const char *path, BookScope scope, const DraftEntries *drafts, Error *error);

/* The same for a repertoire. */
bool book_write_repertoire(const char *path, Geometry geometry, const BookEntry *entries,
                           size_t count, Error *error);

#endif
