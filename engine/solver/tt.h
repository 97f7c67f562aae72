/* The bounds proven so far, shared by all threads, none of which ever waits.
 *
 * The table starts small and grows a bucket at a time (linear hashing) up to its capacity. So it
 * stays in the processor's caches while it can, and clearing is instant.
 *
 * The low bits of a hash pick the bucket, and the entry holds all its bits but the lowest
 * LEAST_INDEX_BITS. An entry is read and written as one word. So a match is never false, whatever
 * other threads store or move meanwhile.
 *
 * Where keys are long, a bucket has three entries, the rest of each key, and a counter that is odd
 * during a write. A reader that sees the counter move finds nothing, and a writer that finds it odd
 * stores nothing. */
#ifndef SOLVER_TT_H
#define SOLVER_TT_H

#include <stdatomic.h>
#include <stddef.h>

#include "base/clock.h"
#include "base/error.h"

enum { CACHE_LINE = 64, BUCKET_WORDS = 8, LEAST_INDEX_BITS = 12, BUSY_SLOTS = 1 << 12 };
enum { LONG_KEY_SLOTS = 3, FIRST_REST = 4, COUNTER = 7 };

/* A hash with, in place of its lowest bits: a bound, whether it is an upper one, and the work that
 * its proof took. Zero says nothing. */
typedef uint64_t Entry;

typedef struct {
    _Alignas(CACHE_LINE) _Atomic uint64_t words[BUCKET_WORDS];
} Bucket;

typedef struct {
    /* Hashes of positions that some thread is in, so that others try different moves first. */
    _Alignas(CACHE_LINE) _Atomic uint64_t busy[BUSY_SLOTS];
    Bucket *buckets;
    atomic_size_t size; /* the buckets in use */
    size_t capacity;
    size_t resident; /* the buckets whose memory has been touched */
    bool is_paged_in;
    atomic_flag growing;
} SolverTT;

/* NULL if the memory cannot be had. */
SolverTT *tt_create(size_t mebibytes, Error *error);
void tt_destroy(SolverTT *tt);

/* Takes now, for a fraction of a second and only once, the page faults that growing would take. */
void tt_page_in(SolverTT *tt);

void tt_clear(SolverTT *tt);

/* Adds up to `count` buckets; if `is_hurried`, only those that cost no page fault. Returns false,
 * at once, if another thread is doing so. */
bool tt_grow(SolverTT *tt, size_t count, bool has_long_keys, bool is_hurried);

/* The bits of a hash that can pick a bucket in a table of this size. */
static inline uint64_t tt_index_mask(uint64_t size) {
    return UINT64_MAX >> __builtin_clzll(size - 1);
}

static inline uint64_t bucket_read(Bucket *bucket, unsigned word) {
    return atomic_load_explicit(&bucket->words[word], memory_order_acquire);
}

static inline void bucket_write(Bucket *bucket, unsigned word, uint64_t value) {
    atomic_store_explicit(&bucket->words[word], value, memory_order_release);
}

static inline bool bucket_try_lock(Bucket *bucket) {
    return !(atomic_fetch_or(&bucket->words[COUNTER], 1) & 1);
}

static inline void bucket_unlock(Bucket *bucket) {
    bucket_write(bucket, COUNTER, bucket_read(bucket, COUNTER) + 1);
}

#endif
