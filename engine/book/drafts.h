/* The positions of a book in the making, in the order in which they came, and found by key. */
#ifndef BOOK_DRAFTS_H
#define BOOK_DRAFTS_H

#include "book/book.h"

typedef struct {
    Key key;
    uint32_t cost;        /* in nodes; 0 until the position is solved */
    int8_t score, column; /* the column is NO_MOVE if only a table is to hold it */
    bool wanted;          /* by this build, whereas a journal may hold more */
    bool deepened;
    bool is_costly; /* by the word of the book that it comes from, which has no costs */
} DraftEntry;

/* All zero is empty. */
typedef struct {
    DraftEntry *all;
    size_t count;
    uint32_t *slots; /* an open hash table of indexes into `all`, plus one */
    size_t slot_count;
} DraftEntries;

/* NULL if there is none. */
DraftEntry *drafts_find(const DraftEntries *drafts, Key key);

/* Finds or adds, and may move all drafts. NULL if memory runs out. */
DraftEntry *drafts_add(DraftEntries *drafts, Key key);

void drafts_destroy(DraftEntries *drafts);

#endif
