/* Describing and verifying a book. */
#ifndef JOBS_BOOK_CHECK_H
#define JOBS_BOOK_CHECK_H

#include "book/book.h"
#include "fourfold.h"

void book_print_info(const Book *book);

/* Checks the book against itself, and `samples` entries drawn with `seed` against a search without
 * it. The first fault ends the program. */
void book_verify(Engine *engine, const Book *book, const char *name, size_t samples, uint64_t seed);

#endif
