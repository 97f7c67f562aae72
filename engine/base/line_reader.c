#include "base/line_reader.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

enum { END_OF_INPUT = -1, READ_ERROR = -2 };

void line_reader_init(LineReader *reader, int descriptor) {
    *reader = (LineReader){.descriptor = descriptor};
}

static int next_byte(LineReader *reader) {
    while (reader->next == reader->filled) {
        if (reader->ended) return END_OF_INPUT;
        ssize_t count = read(reader->descriptor, reader->block, sizeof reader->block);
        if (count < 0 && errno == EINTR) continue;
        reader->ended = count <= 0;
        if (count < 0) return READ_ERROR;
        reader->next = 0;
        reader->filled = (size_t)count;
    }
    reader->bytes++;
    return (unsigned char)reader->block[reader->next++];
}

/* Like next_byte(), but every kind of line end is one '\n'. */
static int next_character(LineReader *reader) {
    int byte = next_byte(reader);
    if (byte == '\n' && reader->after_return) byte = next_byte(reader);
    reader->after_return = byte == '\r';
    return byte == '\r' ? '\n' : byte;
}

static ReadStatus read_line(LineReader *reader, Error *error) {
    char *line = reader->line;
    size_t length = 0;
    int character;
    while ((character = next_character(reader)) >= 0) {
        if (reader->skipping)
            reader->skipping = character != '\n';
        else if (character == '\n' || length == MAX_LINE_LENGTH)
            break;
        else
            line[length++] = (char)character;
    }
    line[length] = '\0';
    if (character == END_OF_INPUT && length == 0) return READ_END;
    reader->number++;
    if (character == READ_ERROR) {
        error_set(error, "cannot read: %s", strerror(errno));
        return READ_FAILED;
    }
    if (character != '\n' && character != END_OF_INPUT) {
        reader->skipping = true; /* later, so that the refusal need not wait for the end */
        error_set(error, "the line is longer than %d bytes", MAX_LINE_LENGTH);
        return READ_REFUSED;
    }
    if (strlen(line) != length) {
        error_set(error, "the line holds a zero byte, as UTF-16 and binary files do; use UTF-8");
        return READ_REFUSED;
    }
    size_t mark = strlen(BYTE_ORDER_MARK);
    if (strncmp(line, BYTE_ORDER_MARK, mark) == 0) memmove(line, line + mark, length - mark + 1);
    return READ_OK;
}

ReadStatus line_reader_next(LineReader *reader, Error *error) {
    if (!reader->unread) reader->status = read_line(reader, &reader->cause);
    reader->unread = false;
    if (reader->status == READ_REFUSED || reader->status == READ_FAILED) *error = reader->cause;
    return reader->status;
}

bool line_reader_is_ready(const LineReader *reader, int milliseconds) {
    size_t next = reader->next;
    next += next < reader->filled && reader->after_return && reader->block[next] == '\n';
    return reader->unread || reader->ended || next < reader->filled ||
           poll(&(struct pollfd){.fd = reader->descriptor, .events = POLLIN}, 1, milliseconds) > 0;
}

void line_reader_abandon(LineReader *reader) {
    reader->next = reader->filled;
    reader->ended = true;
}
