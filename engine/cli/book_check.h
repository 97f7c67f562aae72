/* Describing and verifying a book. */
#ifndef CLI_BOOK_CHECK_H
#define CLI_BOOK_CHECK_H

#include "book/book.h"
#include "search/engine.h"

void book_print_info(const Book *book);

/* Checks the book against itself, and `samples` entries drawn with `seed` against a search without
 * it. The first fault ends the program. */
void book_verify(Engine *engine, const Book *book, const char *name, size_t samples, uint64_t seed);

#endif
