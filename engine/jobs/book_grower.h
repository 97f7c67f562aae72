/* Grows a repertoire where good games are likeliest to leave it, as in Lincke's drop-out expansion.
 * Each position has a deviation, the best of the moves that lead out of the book, and scores are
 * backed up from those by minimax. */
#ifndef JOBS_BOOK_GROWER_H
#define JOBS_BOOK_GROWER_H

#include "fourfold.h"
#include "jobs/progress.h"

typedef struct {
    Geometry geometry; /* a width of 0 takes the file's */
    int positions;     /* to grow to */
    int nodes;         /* for each search */
} GrowthOrder;

/* Goes on from the file if there is one, and replaces it after every few searches. */
bool book_grow(Engine *engine, const char *path, GrowthOrder order, ProgressListener *progress,
               Error *error);

#endif
