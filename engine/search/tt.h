/* What the lookahead has found in one search. It starts tiny and doubles as it fills, so a short
 * search pays nothing for it. An entry holds its whole key, so a match is never false. */
#ifndef SEARCH_TT_H
#define SEARCH_TT_H

#include <stddef.h>

#include "eval/position.h"

enum { FEWEST_NOTES = 1 << 8 };

typedef struct {
    uint32_t key[4]; /* in parts, which need less padding */
    int16_t value;
    uint8_t depth : 7, is_lower_bound : 1;
    uint8_t cell : 7, is_upper_bound : 1; /* of the best move */
} Note;

typedef struct {
    Note *notes;
    size_t size, stores;
    Note first_notes[FEWEST_NOTES];
} Memo;

void memo_init(Memo *memo);
void memo_destroy(Memo *memo);

/* NULL if there is none. It lasts until the next store. */
const Note *memo_find(const Memo *memo, Cells key);

/* Fills in the note's key. */
void memo_store(Memo *memo, Cells key, Note note);

/* Every bit of the result depends on all of the key and the salt. */
uint64_t memo_hash(Cells key, uint64_t salt);

#endif
