#include "match/state.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>

#include "base/checksum.h"

#define SIGNATURE "fourfold-match state "
#define VERSION "1"
#define LAST_OF_PLAN "pgn\t"
#define END "end"
#define CHECKSUM_FORMAT "\t%08" PRIx32

static void draft_line(AppendFile *file, const char *line) {
    fprintf(file->draft, "%s" CHECKSUM_FORMAT "\n", line, checksum(line, strlen(line)));
}

bool state_write_plan(AppendFile *file, const Plan *plan, off_t pgn_start, Error *error) {
    char line[STATE_LINE_SIZE];
    fputs(SIGNATURE VERSION "\n", file->draft);
    for (int i = 0; state_format_plan(plan, i, line); i++) draft_line(file, line);
    sprintf(line, LAST_OF_PLAN "%lld", (long long)pgn_start);
    draft_line(file, line);
    return append_file_commit(file, error);
}

bool state_write_record(AppendFile *file, const Record *record, Error *error) {
    char line[STATE_LINE_SIZE];
    state_format_record(record, line);
    draft_line(file, line);
    return append_file_commit(file, error);
}

bool state_write_end(AppendFile *file, Error *error) {
    draft_line(file, END);
    return append_file_commit(file, error);
}

static bool cut_off_checksum(char *line) {
    char *tab = strrchr(line, '\t'), expected[16];
    if (!tab) return false;
    *tab = '\0';
    snprintf(expected, sizeof expected, CHECKSUM_FORMAT, checksum(line, strlen(line)));
    return strcmp(tab + 1, expected + 1) == 0;
}

static ReadStatus read_filled_line(LineReader *lines, Error *error) {
    ReadStatus status;
    while ((status = line_reader_next(lines, error)) == READ_OK && !*lines->line) continue;
    return status;
}

/* A line counts only with its line end, since the next one would be appended to it. */
static ReadStatus read_line(StateReader *reader, Error *error) {
    LineReader *lines = &reader->lines;
    ReadStatus status = read_filled_line(lines, error);
    if (status == READ_END || status == READ_FAILED) return status;
    if (status == READ_OK && !lines->ended && cut_off_checksum(lines->line)) {
        reader->intact_size = (off_t)lines->bytes;
        return READ_OK;
    }
    long long number = lines->number;
    if (read_filled_line(lines, error) == READ_END) return READ_END;
    lines->number = number;
    error_set(error, "the line is damaged");
    return READ_FAILED;
}

static bool blame_line(const StateReader *reader, Error *error) {
    return error_prefix(error, "%s:%lld", reader->path, reader->lines.number);
}

static bool read_signature(StateReader *reader, Error *error) {
    const char *line = reader->lines.line;
    if (line_reader_next(&reader->lines, error) != READ_OK ||
        strncmp(line, SIGNATURE, strlen(SIGNATURE)) != 0)
        return error_set(error, "%s is not a match state", reader->path);
    return strcmp(line, SIGNATURE VERSION) == 0 ||
           error_set(error, "%s is a match state of version %.20s; this program reads " VERSION,
                     reader->path, line + strlen(SIGNATURE));
}

static bool read_plan_lines(StateReader *reader, Error *error) {
    Plan *plan = &reader->plan;
    char *line = reader->lines.line;
    for (;;) {
        if (read_line(reader, error) != READ_OK) return error_set(error, "the plan is damaged");
        if (strncmp(line, LAST_OF_PLAN, strlen(LAST_OF_PLAN)) == 0) break;
        if (!state_parse_plan(plan, line, error)) return false;
    }
    long long start;
    if (!text_to_integer(line + strlen(LAST_OF_PLAN), "pgn", 0, LLONG_MAX, &start, error))
        return false;
    reader->pgn_start = (off_t)start;
    if (!plan->geometry.width || !plan->games || !plan->shard.count)
        return error_set(error, "the plan is incomplete");
    return plan_check(plan, error);
}

bool state_read_plan(StateReader *reader, int descriptor, const char *path, Error *error) {
    struct stat status;
    if (fstat(descriptor, &status) < 0)
        return error_set(error, "cannot read %s: %s", path, strerror(errno));
    if (!S_ISREG(status.st_mode)) return error_set(error, "%s is not a regular file", path);
    *reader = (StateReader){.path = path};
    line_reader_init(&reader->lines, descriptor);
    return read_signature(reader, error) &&
           (read_plan_lines(reader, error) || blame_line(reader, error));
}

ReadStatus state_read_record(StateReader *reader, Record *record, Error *error) {
    ReadStatus status;
    char *line = reader->lines.line;
    while ((status = read_line(reader, error)) == READ_OK && strcmp(line, END) == 0)
        reader->finished = true;
    if (status == READ_OK && !state_parse_record(record, &reader->plan, line, error))
        status = READ_FAILED;
    if (status == READ_FAILED) blame_line(reader, error);
    return status;
}

bool state_plans_agree(const Plan *one, const Plan *other, Error *error) {
    if (one->entrant_count != other->entrant_count)
        return error_set(error, "the number of engines differs");
    char line[STATE_LINE_SIZE], other_line[STATE_LINE_SIZE];
    for (int i = 0; state_format_plan(one, i, line); i++) {
        state_format_plan(other, i, other_line);
        if (strcmp(line, other_line) != 0)
            return error_set(error, "the %.*s settings differ ('%s' against '%s')",
                             (int)strcspn(line, "\t"), line, line, other_line);
    }
    return true;
}
