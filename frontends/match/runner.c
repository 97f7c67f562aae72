#include "match/runner.h"

#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

#include "base/replacement.h"
#include "base/system.h"
#include "common/children.h"
#include "common/output.h"
#include "match/game_log.h"
#include "match/report.h"
#include "match/report_json.h"
#include "match/traffic_log.h"
#include "match/warnings.h"
#include "match/worker.h"

typedef struct {
    const MatchOptions *options;
    Plan plan;
    Openings openings;

    pthread_mutex_t lock; /* for all below */
    pthread_cond_t log_changed;
    GameLog log;
    HtmlReport html;
    Progress progress;
    int next_turn;
    int reported_openings;
    bool stopped;
    Error failure; /* the first; empty if there was none */
} Match;

typedef struct {
    Match *match;
    int index;
    GameWorker worker;
    pthread_t id;
} Thread;

/* With the lock held. Games under way are dropped; `cause` is NULL for a complete match. */
static void stop_match(Match *match, const Error *cause) {
    if (cause && !match->stopped) match->failure = *cause;
    match->stopped = true;
    children_interrupt();
    pthread_cond_broadcast(&match->log_changed);
}

static void abort_match(Match *match, const Error *cause) {
    pthread_mutex_lock(&match->lock);
    stop_match(match, cause);
    pthread_mutex_unlock(&match->lock);
}

/* Finds the next game to work on: one without a result, or a saved one that awaits its judge. */
static bool take_turn(Match *match, GameRecord *record) {
    const GameLog *log = &match->log;
    bool found = false;
    pthread_mutex_lock(&match->lock);
    while (!found && !match->stopped && match->next_turn < schedule_shard_games(&match->plan)) {
        if (!game_log_has_room(log, match->next_turn)) {
            pthread_cond_wait(&match->log_changed, &match->lock);
            continue;
        }
        int turn = match->next_turn++;
        if (turn < log->totals.games) continue;
        const GameRecord *saved = game_log_find(log, turn);
        *record =
            saved ? *saved : (GameRecord){.number = schedule_number_of_turn(&match->plan, turn)};
        found = !saved || (match->options->judges_games && !saved->judged);
    }
    pthread_mutex_unlock(&match->lock);
    return found;
}

static void hand_in(Match *match, const GameRecord *record) {
    GameLog *log = &match->log;
    Error error;
    pthread_mutex_lock(&match->lock);
    warn_if_openings_run_out(&match->progress, &match->openings, &match->reported_openings);
    if (!game_log_is_complete(log)) {
        if (!game_log_add(log, record, &error) || !output_check(&error) ||
            !traffic_log_check(&error) || !report_html_refresh(&match->html, &log->totals, &error))
            stop_match(match, &error);
        else if (game_log_is_complete(log))
            stop_match(match, NULL);
        pthread_cond_broadcast(&match->log_changed);
    }
    pthread_mutex_unlock(&match->lock);
}

/* A pair keeps to one opening, even if it is resumed with an engine that sifts them otherwise. */
static bool find_opening(Match *match, GameWorker *worker, int number, Game *opening,
                         Error *error) {
    pthread_mutex_lock(&match->lock);
    bool known = game_log_find_opening(&match->log, number, opening);
    pthread_mutex_unlock(&match->lock);
    int index = schedule_fixture(&match->plan, number).opening;
    return known || openings_get(&match->openings, index, &worker->judge, opening, error);
}

static bool finish_game(Match *match, GameWorker *worker, GameRecord *record, Error *error) {
    if (record->result == RESULT_NONE) {
        Game opening;
        if (!find_opening(match, worker, record->number, &opening, error) ||
            !worker_play(worker, &match->plan, &opening, record, error))
            return false;
        hand_in(match, record);
    }
    if (match->options->judges_games) {
        if (!judge_game(&worker->judge, record, error)) return false;
        hand_in(match, record);
    }
    return true;
}

static void *work(void *argument) {
    Thread *thread = argument;
    GameRecord record;
    Error error;
    const MatchOptions *options = thread->match->options;
    if (options->affinity.count) worker_stop_engines(&thread->worker); /* they are not bound yet */
    if (!affinity_bind(&options->affinity, thread->index, options_most_threads(options), &error))
        abort_match(thread->match, &error);
    while (take_turn(thread->match, &record))
        if (!finish_game(thread->match, &thread->worker, &record, &error))
            abort_match(thread->match, &error);
    worker_stop_engines(&thread->worker);
    return NULL;
}

/* The first worker runs on this thread. */
static void run_workers(Match *match, Thread *threads) {
    int started = 1;
    for (; started < match->options->concurrency; started++) {
        int failure = system_try_thread(&threads[started].id, work, &threads[started]);
        if (!failure) continue;
        Error error;
        error_set(&error, "cannot start a thread: %s", strerror(failure));
        abort_match(match, &error);
        break;
    }
    work(&threads[0]);
    while (--started > 0) pthread_join(threads[started].id, NULL);
}

static bool prepare(Match *match, GameWorker *worker, Error *error) {
    const MatchOptions *options = match->options;
    if (!openings_init(&match->openings, &options->openings, match->plan.geometry,
                       plan_opening_count(&match->plan), options->judge.own_engine, error))
        return false;
    match->plan.openings_fingerprint = match->openings.fingerprint;
    return openings_suit_engines(&match->openings, options->engines, match->plan.entrant_count,
                                 error) &&
           openings_suit_engines(&match->openings, &options->judge, 1, error) &&
           (!options->json_path || replacement_check(options->json_path, error)) &&
           report_html_open(&match->html, options->html_path, error) &&
           (!options->log_path || traffic_log_open(options->log_path, error)) &&
           worker_meet_engines(worker, &match->plan, error) &&
           game_log_open(&match->log, &match->plan, options, error);
}

static bool explain_stop(const Match *match, Error *error) {
    Error cause = match->failure;
    if (children_caught_signal()) error_set(&cause, "interrupted");
    if (!match->options->state_path || match->log.totals.games == 0)
        return error_set(error, "%s", cause.text);
    return error_set(error, "%s; the same command with -resume carries on", cause.text);
}

static bool play_and_report(Match *match, Thread *threads, Error *error) {
    const MatchOptions *options = match->options;
    GameLog *log = &match->log;
    progress_start(&match->progress, &log->totals, options->rating_interval);
    log->progress = &match->progress;
    warn_if_crowded(&match->progress, options);
    warn_if_openings_run_out(&match->progress, &match->openings, &match->reported_openings);
    children_defer_signal();
    if (!game_log_is_complete(log)) run_workers(match, threads);
    progress_clear(&match->progress);

    if (log->totals.games > 0) report_print(&log->totals);
    bool ok = !options->json_path || report_json_write(&log->totals, options->json_path, error);
    ok = ok && report_html_write(&match->html, &log->totals, error);
    if (*match->failure.text) return explain_stop(match, error);
    return ok && game_log_finish(log, error);
}

/* Each worker takes nine descriptors, and the usual soft limit is 1024 or less. */
static void allow_more_files(void) {
    struct rlimit limit;
    const rlim_t wanted = 16 * MAX_CONCURRENCY;
    if (getrlimit(RLIMIT_NOFILE, &limit) < 0 || limit.rlim_cur >= wanted) return;
    limit.rlim_cur = limit.rlim_max < wanted ? limit.rlim_max : wanted;
    setrlimit(RLIMIT_NOFILE, &limit);
}

bool runner_play_match(const MatchOptions *options, Error *error) {
    static Match match; /* too large for the stack */
    pthread_mutex_init(&match.lock, NULL);
    pthread_cond_init(&match.log_changed, NULL);
    match.options = options;
    match.plan = options->plan;
    match.log.html = &match.html;
    Thread *threads = calloc((size_t)options->concurrency, sizeof *threads);
    if (!threads) return error_set(error, "no memory for %d games", options->concurrency);
    for (int i = 0; i < options->concurrency; i++) {
        threads[i].match = &match;
        threads[i].index = i;
        worker_init(&threads[i].worker, options);
    }
    allow_more_files();

    bool ok = prepare(&match, &threads[0].worker, error) && play_and_report(&match, threads, error);

    Error later;
    ok = game_log_close(&match.log, ok ? error : &later) && ok;
    worker_stop_engines(&threads[0].worker);
    traffic_log_close();
    openings_destroy(&match.openings);
    free(threads);
    return ok;
}
