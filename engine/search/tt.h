/* What the alpha-beta has found, shared by all threads and kept from move to move. An entry holds
 * its whole key, and a bucket is read only between writes, so a match is never false. */
#ifndef SEARCH_TT_H
#define SEARCH_TT_H

#include <stdatomic.h>
#include <stddef.h>

#include "eval/evaluation.h"

typedef struct {
    int value : 15;
    unsigned depth : 7, move : 4, is_lower_bound : 1, is_upper_bound : 1;
    unsigned age : 4; /* the table's own */
} SearchEntry;

enum { SEARCH_SLOTS = 3 };

typedef struct {
    _Alignas(64) _Atomic uint64_t keys[SEARCH_SLOTS][2];
    _Atomic uint32_t entries[SEARCH_SLOTS];
    /* The upper half is the epoch of the entries. The lower counts the starts and ends of writes.
     */
    _Atomic uint32_t stamp;
} SearchBucket;

typedef struct {
    SearchBucket *buckets;
    size_t capacity, touched; /* buckets: all, and those ever used */
    atomic_size_t size;       /* those in use */
    uint16_t epoch;           /* buckets of another are empty */
    unsigned age;
} SearchTT;

/* The size is at least 1. The table stays as it was if the memory cannot be had. */
bool search_tt_resize(SearchTT *tt, size_t mebibytes);
void search_tt_destroy(SearchTT *tt);

/* Takes no time, whatever the size. */
void search_tt_clear(SearchTT *tt);

/* Starts a search: the entries so far are the first to make way. */
static inline void search_tt_age(SearchTT *tt) { tt->age++; }

/* Takes more of the capacity into use if a search of so many nodes needs it.
 */
void search_tt_grow(SearchTT *tt, uint64_t nodes);

/* The upper bits of the result depend on all of the key. */
static inline uint64_t key_hash(CellSet key) {
    uint64_t folded = (uint64_t)key + (uint64_t)(key >> 64) * 0xBF58476D1CE4E5B9;
    return (folded ^ folded >> 32) * 0x9E3779B97F4A7C15;
}

static inline SearchBucket *search_tt_bucket(const SearchTT *tt, CellSet key) {
    return &tt->buckets[key_hash(key) >> 32 & (tt->size - 1)];
}

bool search_tt_find(const SearchTT *tt, CellSet key, SearchEntry *entry);

/* Does nothing if another thread is writing to the same bucket. */
void search_tt_store(SearchTT *tt, CellSet key, SearchEntry entry);

#endif
