/* The entries of both tables for other boards. They hold the whole key, which is its own hash. */
#ifndef SOLVER_TT_ENTRIES_WIDE_H
#define SOLVER_TT_ENTRIES_WIDE_H

#include "solver/tt/wide_bucket.h"

enum { UNKNOWN = 127, BOUND_BITS = 8, STORES_PER_NEW_BUCKET = 2 };

INLINE Lanes hash_of(Lanes key) { return key; }

INLINE WideKey halves_of(Bitboard key) { return (WideKey){(uint64_t)key, (uint64_t)(key >> 64)}; }

INLINE uint64_t digest_of(Bitboard key) { return wide_digest(halves_of(key)); }

/* Each bound is kept as its distance from the unknown, so that an empty entry says nothing. */
INLINE Bounds bounds_of(unsigned result) {
    return (Bounds){(uint8_t)result - UNKNOWN, UNKNOWN - (uint8_t)(result >> BOUND_BITS)};
}

INLINE unsigned result_of(Bounds bounds) {
    return (bounds.lower + UNKNOWN) | (UNKNOWN - bounds.upper) << BOUND_BITS;
}

INLINE Bounds probe(const View *view, Bitboard key) {
    return bounds_of(wide_find(bucket_of(view, digest_of(key)), halves_of(key)));
}

static void store(const View *view, Bitboard key, Bounds bounds, uint64_t nodes) {
    Bucket *bucket = bucket_of(view, digest_of(key));
    assert(bounds_are_sound(bounds, UNKNOWN) && key);
    if (!wide_begin(bucket)) return;
    unsigned work = 64 - __builtin_clzll(nodes < INT32_MAX ? nodes + 1 : INT32_MAX);
    int chosen = 0;
    for (int slot = 0; slot < WIDE_SLOTS; slot++) {
        unsigned old = wide_result(bucket, slot);
        if (old < wide_result(bucket, chosen)) chosen = slot;
        if (!wide_holds(bucket, slot, halves_of(key))) continue;
        chosen = slot;
        if (bounds_of(old).lower > bounds.lower) bounds.lower = bounds_of(old).lower;
        if (bounds_of(old).upper < bounds.upper) bounds.upper = bounds_of(old).upper;
        if (old >> WIDE_WORK_SHIFT > work) work = old >> WIDE_WORK_SHIFT;
        break;
    }
    wide_put(bucket, chosen, halves_of(key), result_of(bounds) | work << WIDE_WORK_SHIFT);
    wide_end(bucket);
}

/* A recent entry is three words: the key and a result. */
INLINE uint64_t *recent_entry(uint64_t *recent, Bitboard key) {
    return &recent[3 * ((uint32_t)digest_of(key) * (uint64_t)((1 << RECENT_BITS) / 3) >> 32)];
}

INLINE Bounds probe_recent(uint64_t *recent, Bitboard key) {
    const uint64_t *entry = recent_entry(recent, key);
    WideKey halves = halves_of(key);
    return bounds_of((entry[0] ^ halves.low) | (entry[1] ^ halves.high) ? 0 : entry[2]);
}

INLINE void store_recent(uint64_t *recent, Bitboard key, int bound, bool is_lower) {
    uint64_t *entry = recent_entry(recent, key);
    entry[0] = halves_of(key).low;
    entry[1] = halves_of(key).high;
    entry[2] = result_of(is_lower ? (Bounds){bound, UNKNOWN} : (Bounds){-UNKNOWN, bound});
}

#endif
