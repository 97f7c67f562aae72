/* The positions that a build has solved so far, on disk, so that it can resume. */
#ifndef BOOK_JOURNAL_H
#define BOOK_JOURNAL_H

#include <stdio.h>

#include "book/drafts.h"

typedef struct {
    FILE *file;
    const char *path;
} Journal;

/* Creates the file or reads it into `drafts`, and keeps other builds out of it. */
bool journal_open(Journal *journal, const char *path, Geometry geometry, DraftEntries *drafts,
                  Error *error);

bool journal_append(Journal *journal, const DraftEntry *draft, Error *error);

void journal_close(Journal *journal);

#endif
