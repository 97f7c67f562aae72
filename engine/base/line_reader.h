/* Lines from a file, a pipe or memory, in constant memory. A line is handed over as soon as its end
 * has arrived, so a program may send one line and wait for the answer. */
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
    char terminator; /* '\n', unless the caller sets it to 0 for records of several lines */
    void (*before_reading)(void); /* if the caller sets it: a read may wait for any time */
    long long number;             /* of the last line, from 1 */
    long long bytes;              /* taken so far */
    const char *text;             /* the whole input, if it is in memory */
    size_t next, filled;          /* the unread part of that, or else of the block */
    bool after_return;            /* a line feed would only complete a CRLF */
    bool skipping;                /* in the rest of a line that was too long */
    bool ended;
    bool unread;       /* the last line is to be handed over again */
    ReadStatus status; /* of the last line */
    Error cause;       /* if that is not READ_OK */
    char line[MAX_LINE_LENGTH + 1];
    char block[16384];
} LineReader;

void line_reader_init(LineReader *reader, int descriptor);
/* The text must outlive the reader. */
void line_reader_init_text(LineReader *reader, const char *text, size_t length);

/* Puts the next line in `reader->line`, without its LF, CRLF or CR and without a UTF-8 byte order
 * mark. Refuses a line that is too long or holds a zero byte, and leaves its start there. */
ReadStatus line_reader_next(LineReader *reader, Error *error);

/* After a line that was too long, which `skipping` tells: reads its next piece, in the same way. */
ReadStatus line_reader_continue(LineReader *reader, Error *error);

/* Makes the next call give the last line, or its refusal, once more. */
static inline void line_reader_unread(LineReader *reader) { reader->unread = true; }

/* Whether more input, or its end, is there or arrives within so many milliseconds. */
bool line_reader_is_ready(const LineReader *reader, int milliseconds);

/* A look at the lines to come, which takes none of them. Start with all zero. */
typedef struct {
    size_t offset;
    char line[2048]; /* or its start */
} Peek;

/* Moves on to the next line, and waits for it however long that takes. False at the end, or if the
 * line is over a block ahead. */
bool line_reader_peek(LineReader *reader, Peek *peek);

/* Makes the input end here, and returns READ_FAILED. */
ReadStatus line_reader_abandon(LineReader *reader);

#endif
