#include "match/merge.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "match/array.h"
#include "match/pgn_file.h"
#include "match/report.h"
#include "match/report_json.h"
#include "match/state.h"
#include "match/totals.h"

/* A game is kept as its line of the state, which is a tenth of the size of a Record. */
typedef struct {
    int number;
    int source; /* the index of its file */
    char *line;
} Entry;

typedef struct {
    const Options *options;
    Plan plan; /* of the whole match */
    int shard_count;
    Entry *entries;
    size_t count;
    Totals totals;
    PgnFile pgn;
} Merge;

static bool add_entry(Merge *merge, const Record *record, int source, Error *error) {
    Entry *entries = array_with_room(merge->entries, merge->count, sizeof *entries);
    if (!entries) return error_set(error, "no memory for the games");
    merge->entries = entries;
    char line[STATE_LINE_SIZE];
    state_format_record(record, line);
    Entry *entry = &merge->entries[merge->count++];
    *entry = (Entry){record->number, source, strdup(line)};
    return entry->line || error_set(error, "no memory for the games");
}

static bool read_shard(Merge *merge, int source, int descriptor, Error *error) {
    char *const *paths = merge->options->merge.words;
    StateReader reader;
    if (!state_read_plan(&reader, descriptor, paths[source], error)) return false;
    Plan whole = reader.plan;
    whole.shard = (Shard){0, 1};
    if (source == 0) {
        merge->plan = whole;
        merge->shard_count = reader.plan.shard.count;
    }
    if (!state_plans_agree(&merge->plan, &whole, error))
        return error_prefix(error, "%s and %s are from different matches", paths[0], paths[source]);
    if (reader.plan.shard.count != merge->shard_count)
        return error_set(error, "%s and %s split the match differently", paths[0], paths[source]);

    Record record;
    for (ReadStatus status; (status = state_read_record(&reader, &record, error)) != READ_END;) {
        if (status != READ_OK) return false;
        if (whole.judge_fingerprint && !record.judged) continue;
        if (!add_entry(merge, &record, source, error)) return false;
    }
    return true;
}

static int compare_entries(const void *one, const void *other) {
    return ((const Entry *)one)->number - ((const Entry *)other)->number;
}

static bool read_shards(Merge *merge, Error *error) {
    char *const *paths = merge->options->merge.words;
    for (int i = 0; i < merge->options->merge.count; i++) {
        int descriptor = open(paths[i], O_RDONLY | O_NONBLOCK);
        if (descriptor < 0)
            return error_set(error, "cannot read %s: %s", paths[i], strerror(errno));
        bool ok = read_shard(merge, i, descriptor, error);
        close(descriptor);
        if (!ok) return false;
    }
    if (merge->count > 0) qsort(merge->entries, merge->count, sizeof(Entry), compare_entries);
    for (size_t i = 1; i < merge->count; i++) {
        const Entry *one = &merge->entries[i - 1], *other = &merge->entries[i];
        if (one->number == other->number)
            return error_set(error, "game %d is in both %s and %s", one->number + 1,
                             paths[one->source], paths[other->source]);
    }
    return true;
}

static bool count_games(Merge *merge, Error *error) {
    const char *pgn_path = merge->options->pgn_path;
    if (pgn_path && !pgn_file_open_at(&merge->pgn, pgn_path, 0, error)) return false;
    merge->totals.plan = &merge->plan;
    for (size_t i = 0; i < merge->count; i++) {
        Record record;
        if (!state_parse_record(&record, &merge->plan, merge->entries[i].line, error) ||
            !pgn_file_add(&merge->pgn, &merge->plan, &record, error))
            return false;
        totals_add(&merge->totals, &record);
    }
    return true;
}

static bool check_complete(const Merge *merge, Error *error) {
    int total = plan_total_games(&merge->plan), first = 0;
    if (merge->totals.games == total || merge->totals.verdict != SPRT_OPEN) return true;
    while (first < merge->totals.games && merge->entries[first].number == first) first++;
    Plan split = merge->plan;
    split.shard.count = merge->shard_count;
    return error_set(error, "%d of %d games are missing, the first from shard %d/%d",
                     total - merge->totals.games, total, plan_fixture(&split, first).shard + 1,
                     merge->shard_count);
}

static bool report(const Merge *merge, Error *error) {
    const char *json_path = merge->options->json_path;
    printf("%d of %d games\n", merge->totals.games, plan_total_games(&merge->plan));
    if (merge->totals.games > 0) report_print(&merge->totals);
    return !json_path || report_json_write(&merge->totals, json_path, error);
}

bool merge_shards(const Options *options, Error *error) {
    static Merge merge; /* too large for the stack */
    merge.options = options;
    bool ok = read_shards(&merge, error) && count_games(&merge, error) && report(&merge, error) &&
              check_complete(&merge, error);
    Error later;
    ok = append_file_close(&merge.pgn.file, ok ? error : &later) && ok;
    for (size_t i = 0; i < merge.count; i++) free(merge.entries[i].line);
    free(merge.entries);
    return ok;
}
