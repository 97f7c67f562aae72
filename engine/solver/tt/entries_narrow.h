/* The entries of both tables for boards whose key fits into HASH_BITS. */
#ifndef SOLVER_TT_ENTRIES_NARROW_H
#define SOLVER_TT_ENTRIES_NARROW_H

enum { UNKNOWN = 31, BOUND_BITS = 6, STORES_PER_NEW_BUCKET = 6 };
enum {
    LOWER_SHIFT = CHECK_BITS,
    UPPER_SHIFT = LOWER_SHIFT + BOUND_BITS,
    WORK_SHIFT = UPPER_SHIFT + BOUND_BITS,
};

/* Each step can be undone, so no two keys share a hash. */
INLINE Lanes hash_of(Lanes key) {
    key = (key ^ key >> 29) * GOLDEN_RATIO & (((Bits)1 << HASH_BITS) - 1);
    return key ^ key >> 29;
}

INLINE uint64_t digest_of(Bitboard hash) { return hash; }

INLINE Entry check_of(uint64_t hash) { return hash >> LEAST_INDEX_BITS; }

INLINE Entry read_entry(Bucket *bucket, unsigned slot) {
    return atomic_load_explicit(&bucket->entries[slot], memory_order_relaxed);
}

/* Part of a bucket, as a hint only: other threads may be writing, so the entry that it points to
 * is read again. The thread sanitizer needs that said with atomic loads. */
INLINE Lanes glance(Bucket *bucket, int first_slot) {
#ifdef __SANITIZE_THREAD__
    Lanes entries;
    for (int lane = 0; lane < LANES; lane++) entries[lane] = read_entry(bucket, first_slot + lane);
    return entries;
#else
    return ((const Lanes *)bucket)[first_slot / LANES];
#endif
}

/* A bit for the slot that seems to hold the position, if any. */
INLINE unsigned matching_slot(Bucket *bucket, uint64_t hash) {
    unsigned others = 0;
    for (int slot = 0; slot < BUCKET_ENTRIES; slot += LANES)
        others |= lanes_nonzero((glance(bucket, slot) ^ check_of(hash)) & CHECK_MASK) << slot;
    return others ^ ((1 << BUCKET_ENTRIES) - 1);
}

INLINE unsigned cheapest_slot(Bucket *bucket) {
    Lanes least = splat(INT64_MAX);
    for (int slot = 0; slot < BUCKET_ENTRIES; slot += LANES) {
        Lanes slots;
        for (int lane = 0; lane < LANES; lane++) slots[lane] = slot + lane;
        least = lanes_least(least, (glance(bucket, slot) >> WORK_SHIFT) * BUCKET_ENTRIES | slots);
    }
    Bits cheapest = least[0];
    for (int lane = 1; lane < LANES; lane++)
        cheapest = least[lane] < cheapest ? least[lane] : cheapest;
    return cheapest % BUCKET_ENTRIES;
}

/* The entry in that slot if it is the position's, or else zero. */
INLINE Entry entry_for(Bucket *bucket, unsigned slot, uint64_t hash) {
    Entry entry = read_entry(bucket, slot);
    return (entry & CHECK_MASK) == check_of(hash) ? entry : 0;
}

/* Each bound is kept as its distance from the unknown, so that an empty entry says nothing. */
INLINE Bounds bounds_of(Entry entry) {
    int mask = (1 << BOUND_BITS) - 1;
    return (Bounds){(int)(entry >> LOWER_SHIFT & mask) - UNKNOWN,
                    UNKNOWN - (int)(entry >> UPPER_SHIFT & mask)};
}

INLINE Bounds probe(const View *view, Bitboard hash) {
    Bucket *bucket = bucket_of(view, hash);
    unsigned slot = __builtin_ctz(matching_slot(bucket, hash) | 1 << (BUCKET_ENTRIES - 1));
    return bounds_of(entry_for(bucket, slot, hash));
}

INLINE void store(const View *view, uint64_t hash, Bounds bounds, uint64_t nodes) {
    assert(bounds_are_sound(bounds, UNKNOWN) && hash >> HASH_BITS == 0);
    Bucket *bucket = bucket_of(view, hash);
    unsigned match = matching_slot(bucket, hash);
    unsigned slot = match ? (unsigned)__builtin_ctz(match) : cheapest_slot(bucket);
    Entry work = 64 - __builtin_clzll(nodes + 1);
    if (match) {
        Entry old = entry_for(bucket, slot, hash);
        Bounds known = bounds_of(old);
        if (known.lower > bounds.lower) bounds.lower = known.lower;
        if (known.upper < bounds.upper) bounds.upper = known.upper;
        if (old >> WORK_SHIFT > work) work = old >> WORK_SHIFT;
    }
    Entry entry = check_of(hash) | (Entry)(bounds.lower + UNKNOWN) << LOWER_SHIFT |
                  (Entry)(UNKNOWN - bounds.upper) << UPPER_SHIFT | work << WORK_SHIFT;
    atomic_store_explicit(&bucket->entries[slot], entry, memory_order_relaxed);
}

/* A recent entry is the whole key, then a byte with one bound and which of the two it is. */
enum { IS_LOWER = 1 << BOUND_BITS };

INLINE uint64_t *recent_entry(uint64_t *recent, Bitboard key) {
    return &recent[key * GOLDEN_RATIO >> (64 - RECENT_BITS)];
}

INLINE Bounds probe_recent(uint64_t *recent, Bitboard key) {
    uint64_t rest = *recent_entry(recent, key) ^ key << 8;
    int bound = (int)(rest % IS_LOWER) - UNKNOWN;
    return (Bounds){rest / IS_LOWER == 1 ? bound : -UNKNOWN,
                    rest / IS_LOWER == 0 ? bound : UNKNOWN};
}

INLINE void store_recent(uint64_t *recent, Bitboard key, int bound, bool is_lower) {
    *recent_entry(recent, key) = key << 8 | is_lower * IS_LOWER | (bound + UNKNOWN);
}

#endif
