#include "search/tt.h"

#include <assert.h>
#include <string.h>

#include "base/pages.h"

/* A small table stays in the processor's caches, and a short search touches no fresh memory. */
enum { LEAST_BUCKETS = 1 << 14, NODES_PER_BUCKET = 4 };

/* Whoever reads a word of a write then also sees the stamp that began it. */
#define LOAD(word) atomic_load_explicit(&(word), memory_order_acquire)
#define STORE(word, value) atomic_store_explicit(&(word), value, memory_order_release)

typedef union {
    SearchEntry entry;
    uint32_t word;
} Packed;

bool search_tt_resize(SearchTT *tt, size_t mebibytes) {
    SearchBucket *buckets = pages_allocate(mebibytes << 20);
    if (!buckets) return false;
    search_tt_destroy(tt);
    *tt = (SearchTT){buckets, (mebibytes << 20) / sizeof *buckets, LEAST_BUCKETS,
                     .size = LEAST_BUCKETS};
    return true;
}

void search_tt_destroy(SearchTT *tt) {
    if (tt->buckets) pages_free(tt->buckets, tt->capacity * sizeof *tt->buckets);
}

/* Once in 65,536 times the epoch comes round, and old entries must really go. */
void search_tt_clear(SearchTT *tt) {
    tt->size = LEAST_BUCKETS;
    tt->age = 0;
    if (!++tt->epoch && tt->buckets) memset(tt->buckets, 0, tt->touched * sizeof *tt->buckets);
}

/* Half of the entries are then in the wrong bucket, and so lost. The next depth finds them again.
 */
void search_tt_grow(SearchTT *tt, uint64_t nodes) {
    while (tt->size < nodes / NODES_PER_BUCKET && 2 * tt->size <= tt->capacity)
        tt->size = 2 * tt->size;
    if (tt->size > tt->touched) tt->touched = tt->size;
}

static bool holds(SearchBucket *bucket, int slot, CellSet key) {
    return LOAD(bucket->keys[slot][0]) == (uint64_t)key &&
           LOAD(bucket->keys[slot][1]) == (uint64_t)(key >> 64);
}

static SearchEntry entry_at(SearchBucket *bucket, int slot) {
    return (Packed){.word = LOAD(bucket->entries[slot])}.entry;
}

bool search_tt_find(const SearchTT *tt, CellSet key, SearchEntry *entry) {
    SearchBucket *bucket = search_tt_bucket(tt, key);
    uint32_t stamp = LOAD(bucket->stamp);
    if (stamp >> 16 != tt->epoch || stamp & 1) return false;
    for (int slot = 0; slot < SEARCH_SLOTS; slot++) {
        if (!holds(bucket, slot, key)) continue;
        *entry = entry_at(bucket, slot);
        return LOAD(bucket->stamp) == stamp;
    }
    return false;
}

/* The key's own, or else the shallowest, where each search since counts as four plies less. */
static int slot_for(const SearchTT *tt, SearchBucket *bucket, CellSet key) {
    int cheapest = 0, least = INT32_MAX;
    for (int slot = 0; slot < SEARCH_SLOTS; slot++) {
        if (holds(bucket, slot, key)) return slot;
        SearchEntry entry = entry_at(bucket, slot);
        bool is_empty = !entry.is_lower_bound && !entry.is_upper_bound;
        int worth = is_empty ? INT32_MIN : (int)entry.depth - 4 * (int)((tt->age - entry.age) % 16);
        if (worth < least) least = worth, cheapest = slot;
    }
    return cheapest;
}

/* The first depths of a search must not wipe out what the last search found. */
static bool outranks(SearchEntry old, SearchEntry entry) {
    return old.depth > entry.depth + 1 && abs(entry.value) <= MAX_ESTIMATE;
}

void search_tt_store(SearchTT *tt, CellSet key, SearchEntry entry) {
    assert(key && (entry.is_lower_bound || entry.is_upper_bound));
    SearchBucket *bucket = search_tt_bucket(tt, key);
    uint32_t stamp = LOAD(bucket->stamp);
    if (stamp & 1 || !atomic_compare_exchange_strong(&bucket->stamp, &stamp, stamp + 1)) return;
    if (stamp >> 16 != tt->epoch)
        for (int slot = 0; slot < SEARCH_SLOTS; slot++) {
            STORE(bucket->keys[slot][0], 0);
            STORE(bucket->keys[slot][1], 0);
            STORE(bucket->entries[slot], 0);
        }
    int slot = slot_for(tt, bucket, key);
    if (holds(bucket, slot, key) && outranks(entry_at(bucket, slot), entry))
        entry = entry_at(bucket, slot);
    entry.age = tt->age % 16;
    STORE(bucket->keys[slot][0], (uint64_t)key);
    STORE(bucket->keys[slot][1], (uint64_t)(key >> 64));
    STORE(bucket->entries[slot], (Packed){entry}.word);
    STORE(bucket->stamp, (uint32_t)tt->epoch << 16 | (uint16_t)(stamp + 2));
}
