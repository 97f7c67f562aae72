/* Turns solved positions into a book file. */
#ifndef BOOK_WRITER_H
#define BOOK_WRITER_H

#include "book/records.h"

/* Writes the wanted records, but for short games. The file is replaced whole or not at all. */
bool book_write(const char *path, BookScope scope, const Records *records, Error *error);

#endif
