#include "search/tt.h"

#include <stdlib.h>
#include <string.h>

#include "base/random.h"

enum { MOST_NOTES = 1 << 18 }; /* 5 MiB */

void memo_init(Memo *memo) {
    *memo = (Memo){.size = FEWEST_NOTES};
    memo->notes = memo->first_notes;
}

void memo_destroy(Memo *memo) {
    if (memo->notes != memo->first_notes) free(memo->notes);
}

uint64_t memo_hash(Cells key, uint64_t salt) {
    Random random = {(uint64_t)key ^ ((uint64_t)(key >> 64) + salt) * 0x9E3779B97F4A7C15};
    return random_next(&random);
}

/* Notes come in pairs: the deepest so far, and the latest of the others. */
static Note *pair_of(const Memo *memo, Cells key) {
    return &memo->notes[memo_hash(key, 0) & (memo->size - 2)];
}

static bool has_key(const Note *note, Cells key) { return !memcmp(note->key, &key, sizeof key); }

const Note *memo_find(const Memo *memo, Cells key) {
    const Note *pair = pair_of(memo, key);
    return has_key(pair, key) ? pair : has_key(pair + 1, key) ? pair + 1 : NULL;
}

/* Each note goes to the half that the next bit of its hash picks. Without the memory to grow, the
 * search goes on with what it has. */
static void grow(Memo *memo) {
    if (memo->notes == memo->first_notes) {
        Note *notes = malloc(MOST_NOTES * sizeof *notes);
        if (!notes) return;
        memo->notes = memcpy(notes, memo->first_notes, sizeof memo->first_notes);
    }
    for (size_t i = 0; i < memo->size; i++) {
        Note note = memo->notes[i];
        Cells key;
        memcpy(&key, note.key, sizeof key);
        memo->notes[i] = memo->notes[i + memo->size] = (Note){0};
        memo->notes[i + (memo_hash(key, 0) & memo->size)] = note;
    }
    memo->size *= 2;
}

void memo_store(Memo *memo, Cells key, Note note) {
    if (++memo->stores == memo->size && memo->size < MOST_NOTES) grow(memo);
    memcpy(note.key, &key, sizeof key);
    Note *pair = pair_of(memo, key);
    if (has_key(pair, key)) {
        pair[0] = note;
    } else if (note.depth >= pair->depth) {
        pair[1] = pair[0];
        pair[0] = note;
    } else {
        pair[1] = note;
    }
}
