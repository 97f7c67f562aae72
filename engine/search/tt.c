#include "search/tt.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/random.h"

enum { MOST_ENTRIES = 1 << 18 }; /* 5 MiB */

void search_tt_init(SearchTT *tt) {
    *tt = (SearchTT){.size = FEWEST_ENTRIES};
    tt->entries = tt->first_entries;
}

void search_tt_destroy(SearchTT *tt) {
    if (tt->entries != tt->first_entries) free(tt->entries);
}

uint64_t key_hash(Bitboard key, uint64_t salt) {
    Random random = {(uint64_t)key ^ ((uint64_t)(key >> 64) + salt) * 0x9E3779B97F4A7C15};
    return random_next(&random);
}

/* Entries come in pairs: the deepest so far, and the latest of the others. */
static SearchEntry *pair_of(const SearchTT *tt, Bitboard key) {
    return &tt->entries[key_hash(key, 0) & (tt->size - 2)];
}

static bool has_key(const SearchEntry *entry, Bitboard key) {
    return !memcmp(entry->key, &key, sizeof key);
}

const SearchEntry *search_tt_find(const SearchTT *tt, Bitboard key) {
    const SearchEntry *pair = pair_of(tt, key);
    return has_key(pair, key) ? pair : has_key(pair + 1, key) ? pair + 1 : NULL;
}

/* Each entry goes to the half that the next bit of its hash picks. Without the memory to grow, the
 * search goes on with what it has. */
static void grow(SearchTT *tt) {
    if (tt->entries == tt->first_entries) {
        SearchEntry *entries = malloc(MOST_ENTRIES * sizeof *entries);
        if (!entries) return;
        tt->entries = memcpy(entries, tt->first_entries, sizeof tt->first_entries);
    }
    for (size_t i = 0; i < tt->size; i++) {
        SearchEntry entry = tt->entries[i];
        Bitboard key;
        memcpy(&key, entry.key, sizeof key);
        tt->entries[i] = tt->entries[i + tt->size] = (SearchEntry){0};
        tt->entries[i + (key_hash(key, 0) & tt->size)] = entry;
    }
    tt->size *= 2;
}

void search_tt_store(SearchTT *tt, Bitboard key, SearchEntry entry) {
    assert(key && (entry.is_lower_bound || entry.is_upper_bound));
    if (++tt->stores == tt->size && tt->size < MOST_ENTRIES) grow(tt);
    memcpy(entry.key, &key, sizeof key);
    SearchEntry *pair = pair_of(tt, key);
    if (has_key(pair, key)) {
        pair[0] = entry;
    } else if (entry.depth >= pair->depth) {
        pair[1] = pair[0];
        pair[0] = entry;
    } else {
        pair[1] = entry;
    }
}
