/* What the alpha-beta has found in one search. It starts tiny and doubles as it fills, so a short
 * search pays nothing for it. An entry holds its whole key, so a match is never false. */
#ifndef SEARCH_TT_H
#define SEARCH_TT_H

#include <stddef.h>

#include "eval/position.h"

enum { FEWEST_ENTRIES = 1 << 8 };

typedef struct {
    uint32_t key[4]; /* in parts, which need less padding */
    int16_t value;
    uint8_t depth : 7, is_lower_bound : 1;
    uint8_t cell : 7, is_upper_bound : 1; /* of the best move */
} SearchEntry;

typedef struct {
    SearchEntry *entries;
    size_t size, stores;
    SearchEntry first_entries[FEWEST_ENTRIES];
} SearchTT;

void search_tt_init(SearchTT *tt);
void search_tt_destroy(SearchTT *tt);

/* NULL if there is none. It lasts until the next store. */
const SearchEntry *search_tt_find(const SearchTT *tt, Bitboard key);

/* Fills in the entry's key. */
void search_tt_store(SearchTT *tt, Bitboard key, SearchEntry entry);

/* Every bit of the result depends on all of the key and the salt. */
uint64_t key_hash(Bitboard key, uint64_t salt);

#endif
