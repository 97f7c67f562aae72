/* Reading and writing the shared table, and a thread's own table of recent results. */
#ifndef SOLVER_TT_ENTRIES_H
#define SOLVER_TT_ENTRIES_H

#include <assert.h>

#include "solver/bitboard/lanes.h"
#include "solver/kernel.h"

typedef struct {
    int lower, upper;
} Bounds;

static inline bool bounds_are_sound(Bounds bounds, int unknown) {
    return -unknown <= bounds.lower && bounds.lower <= bounds.upper && bounds.upper <= unknown;
}

/* One thread's view of the table, whose size it rereads only now and then. */
typedef struct {
    Bucket *buckets;
    uint64_t size, index_mask;
} View;

INLINE View view_of(SolverTT *tt) {
    size_t size = atomic_load(&tt->size);
    return (View){tt->buckets, size, tt_index_mask(size)};
}

INLINE Bucket *bucket_of(const View *view, uint64_t digest) {
    uint64_t index = digest & view->index_mask;
    return &view->buckets[index < view->size ? index : digest & view->index_mask >> 1];
}

#ifdef WIDE_BITBOARDS
#include "solver/tt/entries_wide.h"
#else
#include "solver/tt/entries_narrow.h"
#endif

#endif
