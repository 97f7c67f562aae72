/* A match state, read and counted as a merge would. It is read as it is, and again with right
 * checksums, without which no change would get past them. */
#include "match/state.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/checksum.h"
#include "fuzz.h"
#include "match/pgn_file.h"
#include "match/totals.h"

static void check_record(const Plan *plan, const GameRecord *record) {
    assert_sound(&record->game);
    assert_printable(record->cause);
    int turn = schedule_turn_of_number(plan, record->number);
    assert(turn < schedule_shard_games(plan) &&
           schedule_number_of_turn(plan, turn) == record->number);

    char line[STATE_LINE_SIZE], line_again[STATE_LINE_SIZE];
    GameRecord again;
    state_format_record(record, line);
    bool is_read = state_parse_record(&again, plan, line, &(Error){0});
    assert(is_read);
    state_format_record(record, line);
    state_format_record(&again, line_again);
    assert(strcmp(line, line_again) == 0);
}

static void read_games(StateReader *reader) {
    static Totals totals;
    totals = (Totals){.plan = &reader->plan};
    PgnFile pgn = {0};
    Error error = {0};
    bool is_written = pgn_file_open_at_end(&pgn, "/dev/null", &error);
    GameRecord record;
    ReadStatus status;
    while ((status = state_read_record(reader, &record, &error)) == READ_OK) {
        check_record(&reader->plan, &record);
        if (reader->plan.judge_fingerprint && !record.judged) continue;
        is_written &= pgn_file_add(&pgn, &reader->plan, &record, &error);
        is_written &= totals_add(&totals, &record, &error);
    }
    if (status != READ_END) assert_cause(error.text);
    assert(is_written && reader->intact_size <= reader->lines.bytes);
    append_file_close(&pgn.file, &error);
    totals_destroy(&totals);
}

static void read_state(MemoryFile file) {
    static StateReader reader;
    Error error = {0};
    if (state_read_plan(&reader, file.descriptor, "state", &error))
        read_games(&reader);
    else
        assert_cause(error.text);
    close(file.descriptor);
}

static MemoryFile with_right_checksums(char *text) {
    MemoryFile file = memory_file_open("", 0);
    FILE *out = fopen(file.path, "w");
    for (char *rest, *line; (line = strtok_r(text, "\n", &rest)); text = NULL) {
        char *tab = strrchr(line, '\t');
        if (tab) *tab = '\0';
        fputs(line, out);
        if (tab) fprintf(out, "\t%08" PRIx32, checksum(line, strlen(line)));
        putc('\n', out);
    }
    fclose(out);
    return file;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = fuzz_text(data, size);
    read_state(memory_file_open(data, size));
    read_state(with_right_checksums(text));
    free(text);
    return 0;
}
