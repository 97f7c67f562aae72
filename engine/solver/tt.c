#include "solver/tt.h"

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

#include "base/pages.h"

enum { LEAST_BUCKETS = 1 << LEAST_INDEX_BITS, BUCKETS_PER_PAGE = 64, BUCKETS_PER_MIB = 1 << 14 };

#define PAGING_TIME (300 * MILLISECOND)

SolverTT *tt_create(size_t mebibytes, Error *error) {
    SolverTT *tt = aligned_alloc(alignof(SolverTT), sizeof *tt);
    Bucket *buckets = tt && mebibytes <= SIZE_MAX >> 21 ? pages_allocate(mebibytes << 20) : NULL;
    if (!buckets) {
        free(tt);
        error_set(error, "not enough memory for a table of %zu MiB", mebibytes);
        return NULL;
    }
    memset(tt, 0, sizeof *tt);
    tt->buckets = buckets;
    tt->capacity = mebibytes * BUCKETS_PER_MIB;
    tt->resident = BUCKETS_PER_MIB;
    atomic_init(&tt->size, LEAST_BUCKETS);
    return tt;
}

void tt_destroy(SolverTT *tt) {
    if (!tt) return;
    pages_free(tt->buckets, tt->capacity * sizeof(Bucket));
    free(tt);
}

void tt_page_in(SolverTT *tt) {
    if (tt->is_paged_in) return;
    Microseconds deadline = clock_now() + PAGING_TIME;
    size_t next = 0;
    while (next < tt->capacity && clock_now() < deadline)
        for (size_t end = next + BUCKETS_PER_MIB; next < end; next += BUCKETS_PER_PAGE)
            atomic_fetch_add_explicit(&tt->buckets[next].words[0], 0, memory_order_relaxed);
    if (next > tt->resident) tt->resident = next;
    tt->is_paged_in = true;
}

void tt_clear(SolverTT *tt) {
    atomic_store(&tt->size, LEAST_BUCKETS);
    memset(tt->buckets, 0, LEAST_BUCKETS * sizeof(Bucket));
}

/* Fills a new bucket with those entries of its parent whose hash has the new index bit set. */
static void move_entries(Bucket *parent, Bucket *child, int slots, uint64_t bit) {
    for (int slot = 0; slot < slots; slot++) {
        Entry entry = bucket_read(parent, slot), moving = entry & -(Entry)((entry & bit) != 0);
        bucket_write(child, slot, moving);
        bucket_write(parent, slot, entry ^ moving);
    }
}

static void split(Bucket *parent, Bucket *child, uint64_t bit, bool has_long_keys) {
    if (!has_long_keys) {
        move_entries(parent, child, BUCKET_WORDS, bit);
        return;
    }
    for (int word = 0; word < BUCKET_WORDS; word++) bucket_write(child, word, 0);
    if (!bucket_try_lock(parent)) return;
    move_entries(parent, child, LONG_KEY_SLOTS, bit);
    for (int word = FIRST_REST; word < COUNTER; word++)
        bucket_write(child, word, bucket_read(parent, word));
    bucket_unlock(parent);
}

bool tt_grow(SolverTT *tt, size_t count, bool has_long_keys, bool is_hurried) {
    if (!count || atomic_load(&tt->size) == tt->capacity) return true;
    if (atomic_flag_test_and_set(&tt->growing)) return false;
    size_t size = atomic_load(&tt->size), limit = is_hurried ? tt->resident : tt->capacity;
    for (; count && size < limit; count--, size++) {
        size_t bit = tt_index_mask(size + 1) / 2 + 1;
        split(&tt->buckets[size - bit], &tt->buckets[size], bit, has_long_keys);
    }
    if (size > tt->resident) tt->resident = size;
    atomic_store(&tt->size, size);
    atomic_flag_clear(&tt->growing);
    return true;
}
