/* The positions that a build has solved so far, on disk, so that it can resume. */
#ifndef BOOK_JOURNAL_H
#define BOOK_JOURNAL_H

#include <stdio.h>

#include "book/records.h"

typedef struct {
    FILE *file;
    const char *path;
} Journal;

/* Creates the file or reads it into `records`, and keeps other builds out of it. */
bool journal_open(Journal *journal, const char *path, Geometry geometry, Records *records,
                  Error *error);

bool journal_append(Journal *journal, const Record *record, Error *error);

void journal_close(Journal *journal);

#endif
