/* Lines from a file or a pipe, in constant memory. A line is handed over as soon as its end has
 * arrived, so a program may send one line and wait for the answer. */
#ifndef BASE_LINE_READER_H
#define BASE_LINE_READER_H

#include <stddef.h>

#include "base/error.h"

enum { MAX_LINE_LENGTH = 65536 };

typedef enum {
    READ_OK,
    READ_REFUSED, /* this line is bad, and the next can be read */
    READ_FAILED,  /* the file cannot be read on */
    READ_END,
} ReadStatus;

typedef struct {
    int descriptor;
    long long number; /* of the last line, from 1 */
    long long bytes;  /* taken so far */
    char line[MAX_LINE_LENGTH + 1];
    char block[16384];
    size_t next, filled; /* the unread part of the block */
    bool after_return;   /* a line feed would only complete a CRLF */
    bool skipping;       /* in the rest of a line that was too long */
    bool ended;
    bool unread;       /* the last line is to be handed over again */
    ReadStatus status; /* of the last line */
    Error cause;       /* if that is not READ_OK */
} LineReader;

void line_reader_init(LineReader *reader, int descriptor);

/* Puts the next line in `reader->line`, without its LF, CRLF or CR and without a UTF-8 byte order
 * mark. Refuses a line that is too long or holds a zero byte, and leaves its start there. */
ReadStatus line_reader_next(LineReader *reader, Error *error);

/* Makes the next call give the last line, or its refusal, once more. */
static inline void line_reader_unread(LineReader *reader) { reader->unread = true; }

/* Whether more input, or its end, is there or arrives within so many milliseconds. */
bool line_reader_is_ready(const LineReader *reader, int milliseconds);

/* Makes the input end here. */
void line_reader_abandon(LineReader *reader);

#endif
