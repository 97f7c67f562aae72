/* A repertoire in the making. */
#ifndef BOOK_REPERTOIRE_DRAFT_H
#define BOOK_REPERTOIRE_DRAFT_H

#include "book/drafts.h"

typedef struct {
    const char *path;
    Geometry geometry;
    BookEntry *entries; /* in the order in which they came */
    DraftEntries keys;  /* in the same order */
} RepertoireDraft;

/* Starts with the entries of the file, if there is one. It must then be a repertoire for that
 * board, or with a width of 0 for any. The draft is to be destroyed even after a failure. */
bool repertoire_open(RepertoireDraft *draft, const char *path, Geometry geometry, Error *error);
void repertoire_destroy(RepertoireDraft *draft);

/* The index of the position, or -1. */
long repertoire_index(const RepertoireDraft *draft, const Board *board);

/* Adds or replaces the position's entry. Its move is one on `board`, and its key is filled in. */
bool repertoire_put(RepertoireDraft *draft, const Board *board, BookEntry entry, Error *error);

/* Replaces the file, whole or not at all. */
bool repertoire_save(const RepertoireDraft *draft, Error *error);

#endif
