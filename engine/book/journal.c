#include "book/journal.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "base/checksum.h"
#include "book/format.h"

#define JOURNAL_MAGIC "Fourjrnl"

enum { JOURNAL_VERSION = 1, LINE_BYTES = 18, CHECKED_BYTES = LINE_BYTES - 4 };

static bool fail(const Journal *journal, const char *action, Error *error) {
    return error_set(error, "%s: cannot %s: %s", journal->path, action, strerror(errno));
}

static bool write_line(Journal *journal, const uint8_t *line, Error *error) {
    return (fwrite(line, LINE_BYTES, 1, journal->file) == 1 && fflush(journal->file) == 0) ||
           fail(journal, "write", error);
}

bool journal_append(Journal *journal, const DraftEntry *draft, Error *error) {
    uint8_t line[LINE_BYTES];
    put_number(line, 8, draft->key);
    put_number(line + 8, 4, draft->cost);
    line[12] = (uint8_t)draft->score;
    line[13] = (uint8_t)draft->column;
    put_number(line + CHECKED_BYTES, 4, checksum(line, CHECKED_BYTES));
    return write_line(journal, line, error);
}

/* A line that a crash has spoilt is passed over, and its position is solved again. */
static bool read_lines(Journal *journal, DraftEntries *drafts, Error *error) {
    off_t whole = LINE_BYTES;
    for (uint8_t line[LINE_BYTES]; fread(line, sizeof line, 1, journal->file);
         whole += LINE_BYTES) {
        if (get_number(line + CHECKED_BYTES, 4) != checksum(line, CHECKED_BYTES)) continue;
        DraftEntry *draft = drafts_add(drafts, get_number(line, 8));
        if (!draft) return error_set(error, "%s: not enough memory", journal->path);
        draft->cost = get_number(line + 8, 4);
        draft->score = (int8_t)line[12];
        draft->column = (int8_t)line[13];
    }
    if (ferror(journal->file)) return fail(journal, "read", error);
    return ftruncate(fileno(journal->file), whole) == 0 || fail(journal, "write", error);
}

bool journal_open(Journal *journal, const char *path, Geometry geometry, DraftEntries *drafts,
                  Error *error) {
    *journal = (Journal){.file = fopen(path, "a+b"), .path = path};
    if (!journal->file) return fail(journal, "open", error);
    if (fcntl(fileno(journal->file), F_SETLK, &(struct flock){.l_type = F_WRLCK}) != 0 &&
        (errno == EACCES || errno == EAGAIN))
        return error_set(error, "%s: another build is using it", path);

    uint8_t header[LINE_BYTES] = JOURNAL_MAGIC, found[LINE_BYTES];
    put_number(header + AT_VERSION, 4, JOURNAL_VERSION);
    header[12] = geometry.width;
    header[13] = geometry.height;
    header[14] = geometry.connect;
    rewind(journal->file);
    size_t size = fread(found, 1, sizeof found, journal->file);
    if (size == 0) return write_line(journal, header, error);
    if (size < sizeof found || memcmp(found, header, sizeof header) != 0)
        return error_set(error, "%s: not a version %d journal for this board", path,
                         JOURNAL_VERSION);
    return read_lines(journal, drafts, error);
}

void journal_close(Journal *journal) { fclose(journal->file); }
