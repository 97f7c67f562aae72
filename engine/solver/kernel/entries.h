/* Reading and writing the shared table, and a thread's own table of recent results. */
#ifndef SOLVER_KERNEL_ENTRIES_H
#define SOLVER_KERNEL_ENTRIES_H

#include <assert.h>

#include "solver/kernel/keys.h"
#include "solver/kernels.h"

enum { UNKNOWN = 63, IS_UPPER = 1 << 7, WORK_SHIFT = 8, MOST_WORK = 15 };
enum { SLOTS = LONG_KEYS ? LONG_KEY_SLOTS : BUCKET_WORDS, STORES_PER_NEW_BUCKET = SLOTS * 3 / 4 };

typedef struct {
    int lower, upper;
} Bounds;

INLINE Entry entry_of(TTKey key, int bound, bool is_lower) {
    assert(-UNKNOWN < bound && bound < UNKNOWN);
    return key.hash >> LEAST_INDEX_BITS << LEAST_INDEX_BITS | !is_lower * IS_UPPER |
           (Entry)(bound + UNKNOWN);
}

INLINE Bounds bounds_of(Entry entry, TTKey key, uint64_t rest) {
    if ((entry ^ key.hash) >> LEAST_INDEX_BITS | (rest ^ key.rest)) entry = 0;
    int bound = (int)(entry % IS_UPPER) - UNKNOWN;
    return (Bounds){entry & IS_UPPER ? -UNKNOWN : bound, entry & IS_UPPER ? bound : UNKNOWN};
}

/* One thread's view of the table, whose size it rereads only now and then. */
typedef struct {
    Bucket *buckets;
    uint64_t size, index_mask;
} TTView;

INLINE TTView view_of(SolverTT *tt) {
    size_t size = atomic_load(&tt->size);
    return (TTView){tt->buckets, size, tt_index_mask(size)};
}

INLINE Bucket *bucket_of(const TTView *view, TTKey key) {
    uint64_t index = key.hash & view->index_mask;
    return &view->buckets[index < view->size ? index : key.hash & view->index_mask >> 1];
}

/* Part of a bucket, as a hint only: other threads may be writing, so the entry that it points to
 * is read again. The thread sanitizer needs that said with atomic loads. */
INLINE Words glance(Bucket *bucket, int first_slot) {
#ifdef __SANITIZE_THREAD__
    Words entries = {0};
    for (int word = 0; word < WORDS; word++) entries[word] = bucket_read(bucket, first_slot + word);
    return entries;
#else
    return ((const Words *)bucket)[first_slot / WORDS];
#endif
}

/* A bit for the slot that seems to hold the position, if any. */
INLINE unsigned matching_slot(Bucket *bucket, TTKey key) {
    unsigned others = 0;
    for (int slot = 0; slot < SLOTS; slot += WORDS)
        others |= words_nonzero((glance(bucket, slot) ^ key.hash) >> LEAST_INDEX_BITS) << slot;
    return ~others & ((1 << SLOTS) - 1);
}

INLINE unsigned cheapest_slot(Bucket *bucket) {
    Words least = (Words){0} + INT64_MAX;
    for (int slot = 0; slot < SLOTS; slot += WORDS) {
        Words slots = {0};
        for (int word = 0; word < WORDS; word++)
            slots[word] = slot + word < SLOTS ? slot + word : INT64_MAX;
        least = words_least(least, (glance(bucket, slot) & MOST_WORK << WORK_SHIFT) | slots);
    }
    uint64_t cheapest = least[0];
    for (int word = 1; word < WORDS && word < SLOTS; word++)
        cheapest = least[word] < cheapest ? least[word] : cheapest;
    return cheapest % BUCKET_WORDS;
}

INLINE Bounds probe(const TTView *view, TTKey key) {
    Bucket *bucket = bucket_of(view, key);
    uint64_t counter = LONG_KEYS ? bucket_read(bucket, COUNTER) : 0;
    unsigned slot = __builtin_ctz(matching_slot(bucket, key) | 1 << (SLOTS - 1));
    Entry entry = bucket_read(bucket, slot);
    if (!LONG_KEYS) return bounds_of(entry, key, 0);
    uint64_t rest = bucket_read(bucket, FIRST_REST + slot);
    bool is_torn = counter % 2 | (counter ^ bucket_read(bucket, COUNTER));
    return bounds_of(is_torn ? 0 : entry, key, rest);
}

/* The newest bound replaces any other: the search would not have run if that had been enough. */
INLINE void store(const TTView *view, TTKey key, int bound, bool is_lower, uint64_t nodes) {
    Bucket *bucket = bucket_of(view, key);
    unsigned match = matching_slot(bucket, key);
    unsigned slot = match ? (unsigned)__builtin_ctz(match) : cheapest_slot(bucket);
    Entry work = (65 - __builtin_clzll(nodes | 1)) * 2 / 3;
    Entry earlier = match ? bucket_read(bucket, slot) >> WORK_SHIFT & MOST_WORK : 0;
    work = work > MOST_WORK ? MOST_WORK : work < earlier ? earlier : work;
    if (LONG_KEYS && !bucket_try_lock(bucket)) return;
    bucket_write(bucket, slot, entry_of(key, bound, is_lower) | work << WORK_SHIFT);
    if (!LONG_KEYS) return;
    bucket_write(bucket, FIRST_REST + slot, key.rest);
    bucket_unlock(bucket);
}

/* A recent entry is followed by the rest of a long key. */
INLINE Entry *recent_entry(Entry *recent, TTKey key) {
    return &recent[key.hash << LONG_KEYS & ((1 << RECENT_BITS) - 1)];
}

INLINE Bounds probe_recent(Entry *recent, TTKey key) {
    const Entry *entry = recent_entry(recent, key);
    return bounds_of(entry[0], key, LONG_KEYS ? entry[1] : 0);
}

INLINE void store_recent(Entry *recent, TTKey key, int bound, bool is_lower) {
    Entry *entry = recent_entry(recent, key);
    entry[0] = entry_of(key, bound, is_lower);
    if (LONG_KEYS) entry[1] = key.rest;
}

#endif
