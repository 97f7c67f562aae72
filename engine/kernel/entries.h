/* Reading and writing the shared table, and a thread's own table of recent results. */
#ifndef KERNEL_ENTRIES_H
#define KERNEL_ENTRIES_H

#include "kernel/kernel.h"
#include "kernel/lanes.h"

typedef struct {
    int lower, upper;
} Bounds;

/* One thread's view of the table, whose size it rereads only now and then. */
typedef struct {
    Bucket *buckets;
    uint64_t size, index_mask;
} View;

INLINE View view_of(Table *table) {
    size_t size = atomic_load(&table->size);
    return (View){table->buckets, size, table_index_mask(size)};
}

INLINE Bucket *bucket_of(const View *view, uint64_t digest) {
    uint64_t index = digest & view->index_mask;
    return &view->buckets[index < view->size ? index : digest & view->index_mask >> 1];
}

#ifdef WIDE_BITBOARDS
#include "kernel/entries_wide.h"
#else
#include "kernel/entries_narrow.h"
#endif

#endif
