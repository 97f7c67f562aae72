#include "solver/tt/tt.h"

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

#include "base/pages.h"
#include "solver/tt/wide_bucket.h"

enum { LEAST_BUCKETS = 1 << LEAST_INDEX_BITS, PAGE = 1 << 12 };

SolverTT *tt_create(size_t mebibytes, Error *error) {
    SolverTT *tt = aligned_alloc(alignof(SolverTT), sizeof *tt);
    Bucket *buckets = tt ? pages_allocate(mebibytes << 20) : NULL;
    if (!buckets) {
        free(tt);
        error_set(error, "not enough memory for a table of %zu MiB", mebibytes);
        return NULL;
    }
    memset(tt, 0, sizeof *tt);
    tt->buckets = buckets;
    tt->capacity = (mebibytes << 20) / sizeof(Bucket);
    atomic_init(&tt->size, LEAST_BUCKETS);
    return tt;
}

void tt_destroy(SolverTT *tt) {
    if (!tt) return;
    pages_free(tt->buckets, tt->capacity * sizeof(Bucket));
    free(tt);
}

void tt_page_in(SolverTT *tt) {
    if (tt->paged_in) return;
    for (size_t i = 0; i < tt->capacity; i += PAGE / sizeof(Bucket))
        atomic_fetch_add_explicit(&tt->buckets[i].entries[0], 0, memory_order_relaxed);
    tt->paged_in = true;
}

void tt_clear(SolverTT *tt) {
    atomic_store(&tt->size, LEAST_BUCKETS);
    memset(tt->buckets, 0, LEAST_BUCKETS * sizeof(Bucket));
}

/* Fills a new bucket with those entries of its parent whose hash has the new index bit set. */
static void split(Bucket *parent, Bucket *child, size_t bit) {
    for (int slot = 0; slot < BUCKET_ENTRIES; slot++) {
        Entry entry = atomic_load_explicit(&parent->entries[slot], memory_order_relaxed);
        Entry moving = entry & -(Entry)((entry & bit >> LEAST_INDEX_BITS) != 0);
        atomic_store_explicit(&child->entries[slot], moving, memory_order_relaxed);
        atomic_store_explicit(&parent->entries[slot], entry ^ moving, memory_order_relaxed);
    }
}

static void split_wide(Bucket *parent, Bucket *child, size_t bit) {
    for (int word = 0; word < BUCKET_ENTRIES; word++) wide_set_word(child, word, 0);
    if (!wide_begin(parent)) return;
    for (int slot = 0; slot < WIDE_SLOTS; slot++) {
        if (!(wide_digest(wide_key(parent, slot)) & bit)) continue;
        wide_put(child, slot, wide_key(parent, slot), wide_result(parent, slot));
        wide_put(parent, slot, (WideKey){0}, 0);
    }
    wide_end(parent);
}

bool tt_grow(SolverTT *tt, size_t count) {
    if (!count || atomic_load(&tt->size) == tt->capacity) return true;
    if (atomic_flag_test_and_set(&tt->growing)) return false;
    size_t size = atomic_load(&tt->size);
    for (; count && size < tt->capacity; count--, size++) {
        size_t bit = tt_index_mask(size + 1) / 2 + 1;
        (tt->is_wide ? split_wide : split)(&tt->buckets[size - bit], &tt->buckets[size], bit);
    }
    atomic_store(&tt->size, size);
    atomic_flag_clear(&tt->growing);
    return true;
}
