#include "match/merge.h"

#include <stdlib.h>
#include <string.h>

#include "base/replacement.h"
#include "match/archive.h"
#include "match/pgn_file.h"
#include "match/report.h"
#include "match/report_html.h"
#include "match/report_json.h"
#include "match/traffic_log.h"

typedef struct {
    const MatchOptions *options;
    Archive archive;
    Judge judge;
    Totals totals;
    PgnFile pgn;
    HtmlReport html;
} Merge;

static int by_place(const void *one, const void *other) {
    const ArchivedGame *a = one, *b = other;
    if (a->source != b->source) return a->source < b->source ? -1 : 1;
    if (a->number != b->number) return a->number < b->number ? -1 : 1;
    return a->sequence < b->sequence ? -1 : 1;
}

static int by_number(const void *one, const void *other) {
    const ArchivedGame *a = one, *b = other;
    if (a->number != b->number) return a->number < b->number ? -1 : 1;
    return by_place(one, other);
}

static int by_identity(const void *one, const void *other) {
    const ArchivedGame *a = one, *b = other;
    if (a->identity != b->identity) return a->identity < b->identity ? -1 : 1;
    return by_place(one, other);
}

static uint64_t pairing_of(const ArchivedGame *game) {
    return 1ULL << game->fixture.entrants[0] | 1ULL << game->fixture.entrants[1];
}

/* Games that could make a pair lie together, those with the earlier entrant to start first. */
static int by_encounter(const void *one, const void *other) {
    const ArchivedGame *a = one, *b = other;
    if (a->source != b->source) return a->source < b->source ? -1 : 1;
    if (a->opening != b->opening) return a->opening < b->opening ? -1 : 1;
    if (pairing_of(a) != pairing_of(b)) return pairing_of(a) < pairing_of(b) ? -1 : 1;
    if (a->fixture.entrants[0] != b->fixture.entrants[0])
        return a->fixture.entrants[0] < b->fixture.entrants[0] ? -1 : 1;
    return by_place(one, other);
}

static void sort_games(Archive *archive, int (*compare)(const void *, const void *)) {
    if (archive->count) qsort(archive->games, archive->count, sizeof(ArchivedGame), compare);
}

/* Closes the gaps that games without a line leave. Returns how many there were. */
static size_t drop_marked(Archive *archive) {
    size_t kept = 0, before = archive->count;
    for (size_t i = 0; i < before; i++)
        if (archive->games[i].line) archive->games[kept++] = archive->games[i];
    archive->count = kept;
    return before - kept;
}

static void mark(ArchivedGame *game) {
    free(game->line);
    game->line = NULL;
}

/* A state lists a game again once it is judged. In its own match it counts only then. */
static void keep_last_listings(Merge *merge) {
    Archive *archive = &merge->archive;
    bool awaits_judge =
        !archive->is_pool && archive->plan.judge_fingerprint && !merge->options->judges_games;
    sort_games(archive, by_place);
    for (ArchivedGame *game = archive->games; game < archive->games + archive->count; game++) {
        bool comes_again = game + 1 < archive->games + archive->count &&
                           game[1].source == game->source && game[1].number == game->number;
        if (comes_again || (awaits_judge && !game->judged)) mark(game);
    }
    drop_marked(archive);
}

static bool order_match(Archive *archive, Error *error) {
    sort_games(archive, by_number);
    for (size_t i = 1; i < archive->count; i++) {
        const ArchivedGame *one = &archive->games[i - 1], *other = &archive->games[i];
        if (one->number == other->number)
            return error_set(error, "game %d is in both %s and %s", one->number + 1,
                             archive->paths[one->source], archive->paths[other->source]);
    }
    return true;
}

/* A state and its own PGN, say, must not count twice. */
static void drop_copies(Archive *archive) {
    sort_games(archive, by_identity);
    for (size_t i = 0, first = 0; i < archive->count; i++) {
        if (archive->games[i].identity != archive->games[first].identity) first = i;
        if (archive->games[i].source != archive->games[first].source) mark(&archive->games[i]);
    }
    size_t copies = drop_marked(archive);
    if (copies)
        fprintf(stderr, "Warning: passing over %zu game%s that an earlier file holds too.\n",
                copies, copies == 1 ? "" : "s");
}

static bool is_same_side(const ArchivedGame *a, const ArchivedGame *b, int side) {
    return a->source == b->source && a->opening == b->opening && pairing_of(a) == pairing_of(b) &&
           a->fixture.entrants[0] == b->fixture.entrants[side];
}

static void count_pairs(Merge *merge) {
    Archive *archive = &merge->archive;
    sort_games(archive, by_encounter);
    const ArchivedGame *end = archive->games + archive->count;
    for (const ArchivedGame *first = archive->games, *next; first < end; first = next) {
        for (next = first; next < end && is_same_side(first, next, 0);) next++;
        const ArchivedGame *one = first, *reverse = next;
        for (; one < reverse && next < end && is_same_side(first, next, 1); one++, next++)
            totals_add_pair(&merge->totals, one->fixture.entrants[0], one->fixture.entrants[1],
                            one->points + 2 - next->points);
    }
}

static bool order_pool(Merge *merge, Error *error) {
    Archive *archive = &merge->archive;
    Plan *plan = &archive->plan;
    plan->sprt.enabled = false;
    plan->judge_fingerprint = 0;
    *plan->event = *plan->site = '\0';
    merge->totals.is_pool = true;
    drop_copies(archive);
    count_pairs(merge);
    sort_games(archive, by_place);
    for (size_t i = 0; i < archive->count; i++) {
        archive->games[i].number = (int)i;
        archive->games[i].fixture.partner = 0;
    }
    return archive->count || error_set(error, "the files hold no finished game");
}

static bool read_files(Merge *merge, Error *error) {
    const MatchOptions *options = merge->options;
    Archive *archive = &merge->archive;
    for (int i = 0; i < options->merge.count; i++)
        if (!archive_read(archive, i, error)) return false;
    keep_last_listings(merge);
    if (!(archive->is_pool ? order_pool(merge, error) : order_match(archive, error))) return false;
    if (*options->plan.event) stpcpy(archive->plan.event, options->plan.event);
    if (*options->plan.site) stpcpy(archive->plan.site, options->plan.site);
    return true;
}

static bool open_outputs(Merge *merge, Error *error) {
    const MatchOptions *options = merge->options;
    return (!options->json_path || replacement_check(options->json_path, error)) &&
           report_html_open(&merge->html, options->html_path, error) &&
           (!options->log_path || traffic_log_open(options->log_path, error)) &&
           (!options->pgn_path || pgn_file_open_at(&merge->pgn, options->pgn_path, 0, error));
}

static bool count_games(Merge *merge, Error *error) {
    Archive *archive = &merge->archive;
    judge_init(&merge->judge, &merge->options->judge, archive->plan.geometry);
    for (ArchivedGame *game = archive->games; game < archive->games + archive->count; game++) {
        GameRecord record;
        if (!archive_take_record(archive, game, &record, error)) return false;
        record.number = game->number;
        if ((merge->options->judges_games && !record.judged &&
             !judge_game(&merge->judge, &record, error)) ||
            !pgn_file_add(&merge->pgn, &archive->plan, &record, error) ||
            !totals_add(&merge->totals, &record, error))
            return false;
        report_html_add(&merge->html, &record);
    }
    return traffic_log_check(error);
}

static bool check_complete(Merge *merge, Error *error) {
    Archive *archive = &merge->archive;
    if (archive->is_pool) return true;
    int total = plan_total_games(&archive->plan), first = 0;
    if (merge->totals.games == total || merge->totals.verdict != SPRT_OPEN) return true;
    while (first < merge->totals.games && archive->games[first].number == first) first++;
    archive->plan.shard.count = archive->shard_count;
    return error_set(error, "%d of %d games are missing, the first from shard %d/%d",
                     total - merge->totals.games, total,
                     schedule_fixture(&archive->plan, first).shard + 1, archive->shard_count);
}

static bool report(Merge *merge, Error *error) {
    const char *json_path = merge->options->json_path;
    printf("%d of %d games\n", merge->totals.games, totals_planned_games(&merge->totals));
    if (merge->totals.games > 0) report_print(&merge->totals);
    return (!json_path || report_json_write(&merge->totals, json_path, error)) &&
           report_html_write(&merge->html, &merge->totals, error);
}

bool merge_files(const MatchOptions *options, Error *error) {
    static Merge merge; /* too large for the stack */
    merge.options = options;
    merge.archive.paths = options->merge.words;
    merge.archive.default_geometry = options->plan.geometry;
    merge.totals.plan = &merge.archive.plan;
    bool ok = read_files(&merge, error) && open_outputs(&merge, error) &&
              count_games(&merge, error) && report(&merge, error) && check_complete(&merge, error);
    Error later;
    ok = append_file_close(&merge.pgn.file, ok ? error : &later) && ok;
    engine_instance_stop(&merge.judge.engine);
    traffic_log_close();
    totals_destroy(&merge.totals);
    archive_destroy(&merge.archive);
    return ok;
}
