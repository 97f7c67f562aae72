#define _DEFAULT_SOURCE /* anonymous mappings and huge pages */
#define _DARWIN_C_SOURCE
#include "kernel/table.h"

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#include "kernel/wide_bucket.h"

enum { LEAST_BUCKETS = 1 << LEAST_INDEX_BITS, PAGE = 1 << 12, HUGE_PAGE = 1 << 21 };

Table *table_create(size_t mebibytes, Error *error) {
    size_t bytes = mebibytes << 20, mapped_bytes = bytes + HUGE_PAGE;
    Table *table = aligned_alloc(alignof(Table), sizeof *table);
    char *mapping =
        mmap(NULL, mapped_bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (!table || mapping == MAP_FAILED) {
        if (mapping != MAP_FAILED) munmap(mapping, mapped_bytes);
        free(table);
        error_set(error, "not enough memory for a table of %zu MiB", mebibytes);
        return NULL;
    }
    memset(table, 0, sizeof *table);
    table->mapping = mapping;
    table->mapped_bytes = mapped_bytes;
    table->buckets = (Bucket *)(mapping + -(uintptr_t)mapping % HUGE_PAGE);
    table->capacity = bytes / sizeof(Bucket);
    atomic_init(&table->size, LEAST_BUCKETS);
#ifdef MADV_HUGEPAGE
    madvise(table->buckets, bytes, MADV_HUGEPAGE);
#endif
    return table;
}

void table_destroy(Table *table) {
    if (!table) return;
    munmap(table->mapping, table->mapped_bytes);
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
