#include "kernel/table.h"

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

#include "kernel/pages.h"
#include "kernel/wide_bucket.h"

enum { LEAST_BUCKETS = 1 << LEAST_INDEX_BITS, PAGE = 1 << 12 };

Table *table_create(size_t mebibytes, Error *error) {
    Table *table = aligned_alloc(alignof(Table), sizeof *table);
    Bucket *buckets = table ? pages_allocate(mebibytes << 20) : NULL;
    if (!buckets) {
        free(table);
        error_set(error, "not enough memory for a table of %zu MiB", mebibytes);
        return NULL;
    }
    memset(table, 0, sizeof *table);
    table->buckets = buckets;
    table->capacity = (mebibytes << 20) / sizeof(Bucket);
    atomic_init(&table->size, LEAST_BUCKETS);
    return table;
}

void table_destroy(Table *table) {
    if (!table) return;
    pages_free(table->buckets, table->capacity * sizeof(Bucket));
    free(table);
}

void table_page_in(Table *table) {
    if (table->paged_in) return;
    for (size_t i = 0; i < table->capacity; i += PAGE / sizeof(Bucket))
        atomic_fetch_add_explicit(&table->buckets[i].entries[0], 0, memory_order_relaxed);
    table->paged_in = true;
}

void table_clear(Table *table) {
    atomic_store(&table->size, LEAST_BUCKETS);
    memset(table->buckets, 0, LEAST_BUCKETS * sizeof(Bucket));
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

bool table_grow(Table *table, size_t count) {
    if (!count || atomic_load(&table->size) == table->capacity) return true;
    if (atomic_flag_test_and_set(&table->growing)) return false;
    size_t size = atomic_load(&table->size);
    for (; count && size < table->capacity; count--, size++) {
        size_t bit = table_index_mask(size + 1) / 2 + 1;
        (table->is_wide ? split_wide : split)(&table->buckets[size - bit], &table->buckets[size],
                                              bit);
    }
    atomic_store(&table->size, size);
    atomic_flag_clear(&table->growing);
    return true;
}
