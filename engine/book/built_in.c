#include <stddef.h>

#include "base/embed.h"

/* The browser board brings one of fewer plies. */
#ifndef STANDARD_BOOK
#define STANDARD_BOOK "engine/book/7x6.book"
#endif

EMBED(book_of_7x6, STANDARD_BOOK);
EMBED(book_of_8x8, "engine/book/8x8.book");
EMBED(book_of_9x7, "engine/book/9x7.book");
EMBED(book_of_9x8, "engine/book/9x8.book");
EMBED(book_of_9x9, "engine/book/9x9.book");

/* The last one stands in for all other boards. */
const uint8_t *const BUILT_IN_BOOKS[] = {book_of_8x8, book_of_9x7, book_of_9x8,
                                         book_of_9x9, book_of_7x6, NULL};
