/* A file that is replaced whole or not at all: it is written as a draft beside the old one, and
 * then renamed. A link is followed and a read-only file respected, as if it were written in place.
 * What is no regular file is simply written to. A program has one draft at a time, and
 * removes those that killed programs have left of the same file. */
#ifndef BASE_REPLACEMENT_H
#define BASE_REPLACEMENT_H

#include <stdio.h>

#include "base/error.h"
#include "base/path.h"

typedef struct {
    FILE *out;
    const char *path;
    char target[PATH_MAX]; /* what the draft is renamed to; empty without a draft */
} Replacement;

/* Finds out ahead of long work whether the file could be written, and leaves it as it is. */
bool replacement_check(const char *path, Error *error);

/* If it succeeds, write to `out` and call replacement_commit, which finds any failed write. */
bool replacement_open(Replacement *file, const char *path, Error *error);
bool replacement_commit(Replacement *file, Error *error);

/* Removes the draft, if there is one. A signal handler may call it. */
void replacement_abandon(void);

#endif
