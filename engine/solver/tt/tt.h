/* The bounds proven so far, shared by all threads without locks.
 *
 * The table starts small and grows a bucket at a time (linear hashing) up to its capacity. So it
 * stays in the processor's caches while it can, a large capacity costs nothing until it is needed,
 * and clearing is instant.
 *
 * A hash is a one-to-one image of a position. Its low bits pick the bucket, and the entry holds all
 * bits but the lowest LEAST_INDEX_BITS. An entry is also read and written as one word. So a match
 * is never false, whatever other threads store or move meanwhile. */
#ifndef SOLVER_TT_TT_H
#define SOLVER_TT_TT_H

#include <stdatomic.h>
#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

enum {
    CACHE_LINE = 64,
    BUCKET_ENTRIES = 8,
    LEAST_INDEX_BITS = 12,
    HASH_BITS = 55,
    CHECK_BITS = HASH_BITS - LEAST_INDEX_BITS,
    BUSY_SLOTS = 1 << 12,
};

/* From the low end: the check, the lower and the upper bound, and the work that the proof took.
 * So the least entry of a bucket is the cheapest to lose. Zero is no entry. */
typedef uint64_t Entry;
#define GOLDEN_RATIO 0x9E3779B97F4A7C15
#define CHECK_MASK (((Entry)1 << CHECK_BITS) - 1)

typedef struct {
    _Alignas(CACHE_LINE) _Atomic Entry entries[BUCKET_ENTRIES];
} Bucket;

typedef struct {
    /* Hashes of positions that some thread is in, so that others try different moves first. */
    _Alignas(CACHE_LINE) _Atomic uint64_t busy[BUSY_SLOTS];
    Bucket *buckets;
    atomic_size_t size; /* the buckets in use */
    size_t capacity;
    bool paged_in;
    bool is_wide; /* its buckets are those of wide_bucket.h; set only when it is empty */
    atomic_flag growing;
} SolverTT;

/* NULL if the memory cannot be had. */
SolverTT *tt_create(size_t mebibytes, Error *error);
void tt_destroy(SolverTT *tt);

/* Takes the page faults now that growing would take during a search. */
void tt_page_in(SolverTT *tt);

void tt_clear(SolverTT *tt);

/* Adds up to `count` buckets. Returns false, at once, if another thread is doing so. */
bool tt_grow(SolverTT *tt, size_t count);

/* The bits of a hash that can pick a bucket in a table of this size. */
static inline uint64_t tt_index_mask(size_t size) {
    return UINT64_MAX >> __builtin_clzll(size - 1);
}

#endif
