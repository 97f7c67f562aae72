#include "base/line_reader.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

enum { END_OF_INPUT = -1, READ_ERROR = -2 };

/* The buffers are left as they are: a reader may be started for each of a million short texts. */
void line_reader_init(LineReader *reader, int descriptor) {
    memset(reader, 0, offsetof(LineReader, line) + 1);
    reader->descriptor = descriptor;
    reader->terminator = '\n';
}

void line_reader_init_text(LineReader *reader, const char *text, size_t length) {
    line_reader_init(reader, -1);
    reader->text = text;
    reader->filled = length;
    reader->ended = true;
}

static const char *unread_bytes(const LineReader *reader) {
    return (reader->text ? reader->text : reader->block) + reader->next;
}

/* Reads behind the unread part of the block, which must not be all of it. */
static bool top_up(LineReader *reader) {
    reader->filled -= reader->next;
    memmove(reader->block, unread_bytes(reader), reader->filled);
    reader->next = 0;
    if (reader->before_reading) reader->before_reading();
    ssize_t count = read(reader->descriptor, reader->block + reader->filled,
                         sizeof reader->block - reader->filled);
    reader->ended = count == 0;
    if (count > 0) reader->filled += (size_t)count;
    return count >= 0 || errno == EINTR;
}

static int next_byte(LineReader *reader) {
    while (reader->next == reader->filled) {
        if (reader->ended) return END_OF_INPUT;
        if (top_up(reader)) continue;
        reader->ended = true;
        return READ_ERROR;
    }
    int byte = (unsigned char)*unread_bytes(reader);
    reader->next++;
    reader->bytes++;
    return byte;
}

/* Like next_byte(), but every kind of line end is one '\n'. */
static int next_character(LineReader *reader) {
    int byte = next_byte(reader);
    if (byte == '\n' && reader->after_return) byte = next_byte(reader);
    reader->after_return = byte == '\r';
    return byte == '\r' ? '\n' : byte;
}

/* Appends the character, and in one go what has arrived behind it up to any line end or zero byte.
 * Returns the line's new length. */
static size_t take_run(LineReader *reader, size_t length, char character) {
    reader->line[length++] = character;
    const char *bytes = unread_bytes(reader);
    size_t count = 0, most = reader->after_return ? 0 : reader->filled - reader->next;
    if (most > MAX_LINE_LENGTH - length) most = MAX_LINE_LENGTH - length;
    while (count < most && (unsigned char)bytes[count] > '\r') count++;
    memcpy(reader->line + length, bytes, count);
    reader->next += count;
    reader->bytes += (long long)count;
    return length + count;
}

static ReadStatus read_line(LineReader *reader, Error *error) {
    char *line = reader->line;
    size_t length = 0;
    int character;
    while ((character = next_character(reader)) >= 0) {
        if (reader->skipping)
            reader->skipping = character != reader->terminator;
        else if (character == reader->terminator || length == MAX_LINE_LENGTH)
            break;
        else
            length = take_run(reader, length, (char)character);
    }
    line[length] = '\0';
    if (character == END_OF_INPUT && length == 0) return READ_END;
    reader->number++;
    if (character == READ_ERROR) {
        error_set(error, "cannot read: %s", strerror(errno));
        return READ_FAILED;
    }
    if (character != reader->terminator && character != END_OF_INPUT) {
        reader->next--;
        reader->bytes--;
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

ReadStatus line_reader_continue(LineReader *reader, Error *error) {
    reader->skipping = false;
    reader->number--;
    return line_reader_next(reader, error);
}

/* Where the line starts that follows `offset` unread bytes: a CRLF may be half taken. */
static size_t line_start(const LineReader *reader, size_t offset) {
    const char *bytes = unread_bytes(reader);
    bool after_return = offset ? bytes[offset - 1] == '\r' : reader->after_return;
    return offset +
           (after_return && reader->next + offset < reader->filled && bytes[offset] == '\n');
}

bool line_reader_is_ready(const LineReader *reader, int milliseconds) {
    return reader->unread || reader->ended ||
           reader->next + line_start(reader, 0) < reader->filled ||
           poll(&(struct pollfd){.fd = reader->descriptor, .events = POLLIN}, 1, milliseconds) > 0;
}

bool line_reader_peek(LineReader *reader, Peek *peek) {
    for (;;) {
        const char *bytes = unread_bytes(reader);
        size_t size = reader->filled - reader->next, start = line_start(reader, peek->offset),
               end = start;
        while (end < size && bytes[end] != '\n' && bytes[end] != '\r') end++;
        bool is_stuck = reader->ended || size == sizeof reader->block;
        if (end < size || (is_stuck && end - start >= (reader->ended ? 1 : sizeof peek->line))) {
            size_t length = end - start < sizeof peek->line ? end - start : sizeof peek->line - 1;
            memcpy(peek->line, bytes + start, length);
            peek->line[length] = '\0';
            peek->offset = end + (end < size);
            return true;
        }
        if (is_stuck || !top_up(reader)) return false;
    }
}

ReadStatus line_reader_abandon(LineReader *reader) {
    reader->next = reader->filled;
    reader->ended = true;
    reader->skipping = false;
    return READ_FAILED;
}
