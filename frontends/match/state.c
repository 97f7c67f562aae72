#include "match/state.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/checksum.h"

#define SIGNATURE "fourfold-match state "
#define VERSION "2"
#define LAST_OF_PLAN "pgn\t"
#define END "end"
#define NEWCOMER "engine\t"
#define GROWTH "grow\t"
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

/* The only byte of a state that is ever overwritten. */
static bool raise_version(const AppendFile *file, off_t at, Error *error) {
    int flags = fcntl(file->descriptor, F_GETFL);
    bool ok = fcntl(file->descriptor, F_SETFL, flags & ~O_APPEND) == 0 &&
              pwrite(file->descriptor, VERSION, 1, at) == 1 &&
              fcntl(file->descriptor, F_SETFL, flags) == 0;
    return ok || error_set(error, "cannot write %s: %s", file->path, strerror(errno));
}

bool state_reopen(AppendFile *file, const StateReader *reader, const Plan *plan, Error *error) {
    bool grows = plan->growths > reader->plan.growths;
    if (!append_file_truncate(file, reader->intact_size, error) ||
        (reader->old_version_at && (grows || !reader->finished) &&
         !raise_version(file, reader->old_version_at, error)))
        return false;
    if (!grows) return true;
    char line[STATE_LINE_SIZE];
    for (int i = reader->plan.entrant_count; i < plan->entrant_count; i++) {
        state_format_entrant(&plan->entrants[i], line);
        draft_line(file, line);
    }
    state_format_growth(plan, line);
    draft_line(file, line);
    return append_file_commit(file, error);
}

bool state_write_record(AppendFile *file, const GameRecord *record, Error *error) {
    char line[STATE_LINE_SIZE];
    state_format_record(record, line);
    draft_line(file, line);
    return append_file_commit(file, error);
}

bool state_write_end(AppendFile *file, Error *error) {
    draft_line(file, END);
    return append_file_commit(file, error);
}

static bool starts_with(const char *line, const char *start) {
    return strncmp(line, start, strlen(start)) == 0;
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

/* A line counts only with its line end, since the next one would be appended to it. A newcomer
 * counts only with the line of the growth after it. */
static ReadStatus read_line(StateReader *reader, Error *error) {
    LineReader *lines = &reader->lines;
    ReadStatus status = read_filled_line(lines, error);
    if (status == READ_END || status == READ_FAILED) return status;
    if (status == READ_OK && !lines->ended && cut_off_checksum(lines->line)) {
        if (!starts_with(lines->line, NEWCOMER)) reader->intact_size = (off_t)lines->bytes;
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
    if (strcmp(line, SIGNATURE "1") == 0) {
        char start[32] = "";
        if (pread(reader->lines.descriptor, start, sizeof start - 1, 0) > 0)
            reader->old_version_at = (off_t)strcspn(start, "1");
    }
    /* Version 2 only adds to version 1. */
    return strcmp(line, SIGNATURE VERSION) == 0 || reader->old_version_at ||
           error_set(error,
                     "%s is a match state of version %.20s; this program reads 1 and " VERSION,
                     reader->path, line + strlen(SIGNATURE));
}

static bool read_plan_lines(StateReader *reader, Error *error) {
    Plan *plan = &reader->plan;
    char *line = reader->lines.line;
    for (;;) {
        if (read_line(reader, error) != READ_OK) return error_set(error, "the plan is damaged");
        if (starts_with(line, LAST_OF_PLAN)) break;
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

/* Looks through the games for the lines of a growth. Damage is left to the reading of the games. */
static bool read_growths(StateReader *reader, Error *error) {
    Plan *plan = &reader->plan;
    char *line = reader->lines.line;
    int entrants = plan->entrant_count;
    while (read_line(reader, error) == READ_OK) {
        if (starts_with(line, NEWCOMER) && !state_parse_plan(plan, line, error)) return false;
        if (!starts_with(line, GROWTH)) continue;
        if (!state_parse_growth(plan, entrants, line, error)) return false;
        entrants = plan->entrant_count;
    }
    plan->entrant_count = entrants;
    return true;
}

static void return_to_games(StateReader *reader) {
    lseek(reader->lines.descriptor, 0, SEEK_SET);
    line_reader_init(&reader->lines, reader->lines.descriptor);
    while (line_reader_next(&reader->lines, &(Error){0}) == READ_OK &&
           !starts_with(reader->lines.line, LAST_OF_PLAN))
        continue;
    reader->intact_size = (off_t)reader->lines.bytes;
}

bool state_is_one(int descriptor) {
    char start[32] = "";
    return pread(descriptor, start, sizeof start - 1, 0) > 0 && strstr(start, SIGNATURE);
}

bool state_read_plan(StateReader *reader, int descriptor, const char *path, Error *error) {
    struct stat status;
    if (fstat(descriptor, &status) < 0)
        return error_set(error, "cannot read %s: %s", path, strerror(errno));
    if (!S_ISREG(status.st_mode)) return error_set(error, "%s is not a regular file", path);
    *reader = (StateReader){.path = path};
    line_reader_init(&reader->lines, descriptor);
    if (!read_signature(reader, error)) return false;
    if (!read_plan_lines(reader, error) || !read_growths(reader, error))
        return blame_line(reader, error);
    return_to_games(reader);
    return true;
}

ReadStatus state_read_record(StateReader *reader, GameRecord *record, Error *error) {
    ReadStatus status;
    char *line = reader->lines.line;
    while ((status = read_line(reader, error)) == READ_OK) {
        if (strcmp(line, END) == 0 || starts_with(line, GROWTH))
            reader->finished = strcmp(line, END) == 0;
        else if (!starts_with(line, NEWCOMER))
            break;
    }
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
    bool grew_alike = one->growths == other->growths &&
                      memcmp(one->earlier, other->earlier, one->growths * sizeof(Extent)) == 0;
    return grew_alike || error_set(error, "they have grown differently");
}

bool state_plan_continues(const Plan *saved, Plan *plan, Error *error) {
    memcpy(plan->earlier, saved->earlier, sizeof plan->earlier);
    plan->growths = saved->growths;
    Plan before = *plan;
    if (before.entrant_count > saved->entrant_count) before.entrant_count = saved->entrant_count;
    if (before.rounds > saved->rounds) before.rounds = saved->rounds;
    return state_plans_agree(saved, &before, error) &&
           plan_note_growth(plan, (Extent){saved->entrant_count, saved->rounds}, error);
}
