/* What a book says of the openings under the swap rule. */
#ifndef JOBS_BOOK_OPENINGS_H
#define JOBS_BOOK_OPENINGS_H

#include "base/error.h"
#include "game/score_kind.h"
#include "game/swap.h"

typedef struct {
    Move moves[MAX_SWAP_AFTER];
    Score score; /* for the first colour */
} BookOpening;

typedef struct {
    BookOpening of[MAX_SIDE * MAX_SIDE * MAX_SIDE];
    int count;
} BookOpenings;

/* Lists the book's positions with so many discs, the fairest first, without mirror images. A `path`
 * of NULL stands for the book that is built in for the board. */
bool book_list_openings(const char *path, Geometry geometry, int discs, BookOpenings *openings,
                        Error *error);

#endif
