/* Computes the entries of a book. */
#ifndef JOBS_BOOK_BUILDER_H
#define JOBS_BOOK_BUILDER_H

#include "book/book.h"
#include "fourfold.h"
#include "jobs/progress.h"

/* Solves the scope's share of the positions of its last ply, and the children of every position
 * that took `deepen_nodes` or more (none if that is 0). Earlier plies follow by minimax. The
 * book at `base`, unless that is NULL, shortens the searches and hands on its entries. */
bool book_build(Engine *engine, const char *path, BookScope scope, uint64_t deepen_nodes,
                const char *base, ProgressListener *progress, Error *error);

/* Writes the union of the books, which must include all shards of one build or a whole book. */
bool book_merge(Engine *engine, const char *path, char *const *inputs, int count,
                ProgressListener *progress, Error *error);

#endif
