/* Describing and verifying a book. A `path` of NULL stands for the built-in one. */
#ifndef JOBS_BOOK_CHECK_H
#define JOBS_BOOK_CHECK_H

#include "base/text.h"
#include "fourfold.h"
#include "jobs/progress.h"

typedef struct {
    int version;
    Geometry geometry;
    int plies, deepest;
    Shard shard;
    size_t bytes, entries, entries_by_ply[MAX_CELLS + 1];
} BookSummary;

bool book_summarise(const char *path, BookSummary *summary, Error *error);

typedef struct {
    const char *name; /* of the book, for messages */
    size_t entries, samples;
} BookAudit;

/* Checks the book against itself, and up to `samples` of its entries, drawn with `seed`, against a
 * search without it. The error is the first fault. */
bool book_verify(Engine *engine, const char *path, size_t samples, uint64_t seed,
                 ProgressListener *progress, BookAudit *audit, Error *error);

#endif
