#include "match/runner.h"

#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

#include "base/replacement.h"
#include "common/children.h"
#include "common/output.h"
#include "match/ledger.h"
#include "match/report.h"
#include "match/report_json.h"
#include "match/table.h"
#include "match/traffic_log.h"

typedef struct {
    const Options *options;
    Plan plan;
    Openings openings;

    pthread_mutex_t lock; /* for all below */
    pthread_cond_t ledger_changed;
    Ledger ledger;
    Progress progress;
    int next_turn;
    bool stopped;
    Error failure; /* the first; empty if there was none */
} Match;

typedef struct {
    Match *match;
    Table table;
    pthread_t thread;
} Worker;

/* With the lock held. Games under way are dropped; `cause` is NULL for a complete match. */
static void stop_match(Match *match, const Error *cause) {
    if (cause && !match->stopped) match->failure = *cause;
    match->stopped = true;
    children_interrupt();
    pthread_cond_broadcast(&match->ledger_changed);
}

static void abort_match(Match *match, const Error *cause) {
    pthread_mutex_lock(&match->lock);
    stop_match(match, cause);
    pthread_mutex_unlock(&match->lock);
}

/* Finds the next game to work on: one without a result, or a saved one that awaits its judge. */
static bool take_turn(Match *match, Record *record) {
    const Ledger *ledger = &match->ledger;
    bool found = false;
    pthread_mutex_lock(&match->lock);
    while (!found && !match->stopped && match->next_turn < plan_shard_games(&match->plan)) {
        if (!ledger_has_room(ledger, match->next_turn)) {
            pthread_cond_wait(&match->ledger_changed, &match->lock);
            continue;
        }
        int turn = match->next_turn++;
        if (turn < ledger->tally.games) continue;
        const Record *saved = ledger_find(ledger, turn);
        *record = saved ? *saved : (Record){.number = plan_number_of_turn(&match->plan, turn)};
        found = !saved || (match->options->judges_games && !saved->judged);
    }
    pthread_mutex_unlock(&match->lock);
    return found;
}

static void hand_in(Match *match, const Record *record) {
    Ledger *ledger = &match->ledger;
    Error error;
    pthread_mutex_lock(&match->lock);
    if (!ledger_is_complete(ledger)) {
        if (!ledger_add(ledger, record, &error) || !output_check(&error) ||
            !traffic_log_check(&error))
            stop_match(match, &error);
        else if (ledger_is_complete(ledger))
            stop_match(match, NULL);
        pthread_cond_broadcast(&match->ledger_changed);
    }
    pthread_mutex_unlock(&match->lock);
}

static bool finish_game(Match *match, Table *table, Record *record, Error *error) {
    if (record->result == RESULT_NONE) {
        if (!table_play(table, &match->plan, &match->openings, record->number, record, error))
            return false;
        hand_in(match, record);
    }
    if (match->options->judges_games) {
        if (!judge_game(&table->judge, record, error)) return false;
        hand_in(match, record);
    }
    return true;
}

static void *work(void *argument) {
    Worker *worker = argument;
    Record record;
    Error error;
    while (take_turn(worker->match, &record))
        if (!finish_game(worker->match, &worker->table, &record, &error))
            abort_match(worker->match, &error);
    table_clear(&worker->table);
    return NULL;
}

/* The first worker runs on this thread. */
static void run_workers(Match *match, Worker *workers) {
    int started = 1;
    for (; started < match->options->concurrency; started++) {
        int failure = pthread_create(&workers[started].thread, NULL, work, &workers[started]);
        if (!failure) continue;
        Error error;
        error_set(&error, "cannot start a thread: %s", strerror(failure));
        abort_match(match, &error);
        break;
    }
    work(&workers[0]);
    while (--started > 0) pthread_join(workers[started].thread, NULL);
}

static bool check_fen_support(const Match *match, Error *error) {
    const Options *options = match->options;
    bool all_read_fen = options->judge.reads_fen;
    for (int i = 0; i < match->plan.entrant_count; i++)
        all_read_fen &= options->engines[i].reads_fen;
    return all_read_fen || !match->openings.has_fens ||
           error_set(error, "%s holds FEN openings, but an engine has fen=no",
                     options->openings.path);
}

static bool prepare(Match *match, Table *table, Error *error) {
    const Options *options = match->options;
    if (!openings_init(&match->openings, &options->openings, match->plan.geometry,
                       plan_opening_count(&match->plan), error))
        return false;
    match->plan.openings_fingerprint = match->openings.fingerprint;
    return check_fen_support(match, error) &&
           (!options->json_path || replacement_check(options->json_path, error)) &&
           (!options->log_path || traffic_log_open(options->log_path, error)) &&
           table_meet_engines(table, &match->plan, error) &&
           ledger_open(&match->ledger, &match->plan, options, error);
}

static bool explain_stop(const Match *match, Error *error) {
    Error cause = match->failure;
    if (children_caught_signal()) error_set(&cause, "interrupted");
    if (!match->options->state_path || match->ledger.tally.games == 0)
        return error_set(error, "%s", cause.text);
    return error_set(error, "%s; the same command with -resume carries on", cause.text);
}

static bool play_and_report(Match *match, Worker *workers, Error *error) {
    const Options *options = match->options;
    Ledger *ledger = &match->ledger;
    progress_start(&match->progress, &ledger->tally, options->rating_interval);
    ledger->progress = &match->progress;
    children_defer_signal();
    if (!ledger_is_complete(ledger)) run_workers(match, workers);
    progress_clear(&match->progress);

    if (ledger->tally.games > 0) report_print(&ledger->tally);
    bool ok = !options->json_path || report_json_write(&ledger->tally, options->json_path, error);
    if (*match->failure.text) return explain_stop(match, error);
    return ok && ledger_finish(ledger, error);
}

/* Each table takes nine descriptors, and the usual soft limit is 1024 or less. */
static void allow_more_files(void) {
    struct rlimit limit;
    const rlim_t wanted = 16 * MAX_CONCURRENCY;
    if (getrlimit(RLIMIT_NOFILE, &limit) < 0 || limit.rlim_cur >= wanted) return;
    limit.rlim_cur = limit.rlim_max < wanted ? limit.rlim_max : wanted;
    setrlimit(RLIMIT_NOFILE, &limit);
}

bool runner_play_match(const Options *options, Error *error) {
    static Match match; /* too large for the stack */
    pthread_mutex_init(&match.lock, NULL);
    pthread_cond_init(&match.ledger_changed, NULL);
    match.options = options;
    match.plan = options->plan;
    Worker *workers = calloc((size_t)options->concurrency, sizeof *workers);
    if (!workers) return error_set(error, "no memory for %d games", options->concurrency);
    for (int i = 0; i < options->concurrency; i++) {
        workers[i].match = &match;
        table_init(&workers[i].table, i, options);
    }
    allow_more_files();

    bool ok = prepare(&match, &workers[0].table, error) && play_and_report(&match, workers, error);

    Error later;
    ok = ledger_close(&match.ledger, ok ? error : &later) && ok;
    table_clear(&workers[0].table);
    traffic_log_close();
    openings_destroy(&match.openings);
    free(workers);
    return ok;
}
