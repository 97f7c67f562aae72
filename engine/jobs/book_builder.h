/* Computes the entries of a book. */
#ifndef JOBS_BOOK_BUILDER_H
#define JOBS_BOOK_BUILDER_H

#include "base/text.h"
#include "fourfold.h"
#include "jobs/progress.h"

extern const int MOST_PLIES_TO_BUILD;

/* The book that is to be built. */
typedef struct {
    Geometry geometry;
    int plies;
    Shard shard;
    const char *base; /* a book that shortens the searches, and hands on its entries */
    int deepen_nodes; /* the children of a position that took so many are solved too */
    int prune_nodes;  /* what a search without a book solves in so many is left out again */
    int pack_nodes;   /* if not 0, the book is packed, and keeps the moves that took so many */
} BookOrder;

/* Solves the shard's share of the positions of its last ply. Earlier plies follow by minimax. */
bool book_build(Engine *engine, const char *path, BookOrder order, ProgressListener *progress,
                Error *error);

/* Writes the union of the books, which must include all shards of one build or a whole book. */
bool book_merge(Engine *engine, const char *path, char *const *inputs, int count,
                ProgressListener *progress, Error *error);

/* Writes the packed book `source`, or the built-in one for NULL, with a table of fewer plies. */
bool book_trim(const char *path, const char *source, int plies, Error *error);

#endif
