/* A bucket for boards whose key takes two words. It holds three whole keys, a word with a result
 * for each, and a counter that is odd during a write. A reader that sees the counter move finds
 * nothing, and a writer that finds it odd stores nothing. So no thread waits, and a match is never
 * false. */
#ifndef SOLVER_TT_WIDE_BUCKET_H
#define SOLVER_TT_WIDE_BUCKET_H

#include "solver/tt/tt.h"

enum { WIDE_SLOTS = 3, RESULTS_WORD = 2 * WIDE_SLOTS, COUNTER_WORD, RESULT_BITS = 21 };

/* A result has the work in its top five bits. */
enum { WIDE_WORK_SHIFT = 16 };

typedef struct {
    uint64_t low, high;
} WideKey;

static inline uint64_t wide_digest(WideKey key) {
    uint64_t mixed = (key.high ^ key.high >> 32) * GOLDEN_RATIO + key.low;
    mixed = (mixed ^ mixed >> 32) * GOLDEN_RATIO;
    return mixed ^ mixed >> 32;
}

static inline uint64_t wide_word(Bucket *bucket, int word) {
    return atomic_load_explicit(&bucket->entries[word], memory_order_acquire);
}

static inline void wide_set_word(Bucket *bucket, int word, uint64_t value) {
    atomic_store_explicit(&bucket->entries[word], value, memory_order_release);
}

static inline WideKey wide_key(Bucket *bucket, int slot) {
    return (WideKey){wide_word(bucket, 2 * slot), wide_word(bucket, 2 * slot + 1)};
}

static inline bool wide_holds(Bucket *bucket, int slot, WideKey key) {
    WideKey held = wide_key(bucket, slot);
    return !((held.low ^ key.low) | (held.high ^ key.high));
}

static inline unsigned wide_result(Bucket *bucket, int slot) {
    return wide_word(bucket, RESULTS_WORD) >> RESULT_BITS * slot & ((1 << RESULT_BITS) - 1);
}

/* Between wide_begin() and wide_end() only. */
static inline void wide_put(Bucket *bucket, int slot, WideKey key, uint64_t result) {
    wide_set_word(bucket, 2 * slot, key.low);
    wide_set_word(bucket, 2 * slot + 1, key.high);
    uint64_t change = (result ^ wide_result(bucket, slot)) << RESULT_BITS * slot;
    wide_set_word(bucket, RESULTS_WORD, wide_word(bucket, RESULTS_WORD) ^ change);
}

static inline bool wide_begin(Bucket *bucket) {
    return !(atomic_fetch_or(&bucket->entries[COUNTER_WORD], 1) & 1);
}

static inline void wide_end(Bucket *bucket) {
    wide_set_word(bucket, COUNTER_WORD, wide_word(bucket, COUNTER_WORD) + 1);
}

/* The key's result, or zero. */
static inline unsigned wide_find(Bucket *bucket, WideKey key) {
    uint64_t counter = wide_word(bucket, COUNTER_WORD);
    unsigned result = 0;
    for (int slot = 0; slot < WIDE_SLOTS; slot++)
        result |= wide_holds(bucket, slot, key) ? wide_result(bucket, slot) : 0;
    return counter % 2 || counter != wide_word(bucket, COUNTER_WORD) ? 0 : result;
}

#endif
