/* The positions of a book in the making, in the order in which they came, and found by key. */
#ifndef BOOK_RECORDS_H
#define BOOK_RECORDS_H

#include "book/book.h"

typedef struct {
    Key key;
    uint32_t cost; /* in nodes; 0 until the position is solved */
    int8_t score, column;
    bool wanted; /* by this build, whereas a journal may hold more */
    bool deepened;
} Record;

/* All zero is empty. */
typedef struct {
    Record *all;
    size_t count;
    uint32_t *slots; /* an open hash table of indexes into `all`, plus one */
    size_t slot_count;
} Records;

/* NULL if there is none. */
Record *records_find(const Records *records, Key key);

/* Finds or adds, and may move all records. NULL if memory runs out. */
Record *records_add(Records *records, Key key);

void records_destroy(Records *records);

#endif
