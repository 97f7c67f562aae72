/* Verifying a book. */
#ifndef JOBS_BOOK_CHECK_H
#define JOBS_BOOK_CHECK_H

#include "book/book.h"
#include "fourfold.h"
#include "jobs/progress.h"

/* Checks the book against itself, and `samples` of its entries, drawn with `seed`, against a search
 * without it. The error is the first fault. */
bool book_verify(Engine *engine, const Book *book, size_t samples, uint64_t seed,
                 ProgressListener *progress, Error *error);

#endif
