/* A file that grows by whole entries, and that no other match writes at the same time. */
#ifndef MATCH_APPEND_FILE_H
#define MATCH_APPEND_FILE_H

#include <stdio.h>
#include <sys/types.h>

#include "base/error.h"

/* All zero is a file that is not open. */
typedef struct {
    const char *path;
    int descriptor; /* also for reading, if the file is regular */
    bool is_regular;
    off_t size;
    FILE *draft; /* the next entry is printed here */
    char *draft_text;
    size_t draft_length;
} AppendFile;

/* Creates the file if there is none. Whatever the outcome, append_file_close follows. */
bool append_file_open(AppendFile *file, const char *path, Error *error);

/* Brings `draft_text` and `draft_length` up to date. They last until the next print. */
bool append_file_take_draft(AppendFile *file, Error *error);

/* Appends all of the text or, to a regular file, none of it. */
bool append_file_write(AppendFile *file, const char *text, size_t length, Error *error);

/* Both of the above. */
bool append_file_commit(AppendFile *file, Error *error);

bool append_file_truncate(AppendFile *file, off_t size, Error *error);

/* Waits for the disk. */
bool append_file_close(AppendFile *file, Error *error);

#endif
