#include "jobs/proof/work.h"

#include <stdlib.h>

#include "base/random.h"
#include "base/system.h"
#include "jobs/proof/plan.h"

typedef struct {
    Task task;
    Record record;
    Microseconds start;
} Running;

/* One pass through the jobs. No more run than there are threads, so that a crash loses no more;
 * threads that are through with theirs help with the oldest. */
typedef struct {
    Proof *proof;
    Engine *engine;
    const Effort *effort;
    bool ends_at_surprise; /* a job that is not answered with yes changes the plan */
    bool is_over;
    Running *running; /* a ring */
    size_t started, ended;
    Error *error;
} Round;

static void start_job(Round *round, const Record *job) {
    const Effort *effort = round->effort;
    Board board = proof_game(round->proof, job).board;
    if (effort->sample >= 0 && proof_tried(round->proof, board.ply).count >= effort->sample) return;
    if (!proof_needs_job(round->proof, job)) return;
    Running *running = &round->running[round->started++ % effort->threads];
    *running = (Running){.task = {.board = board,
                                  .has_goal = true,
                                  .goal = (int)job->value,
                                  .max_nodes = effort->job_nodes,
                                  .signals = effort->signals},
                         .record = *job,
                         .start = clock_now()};
    engine_submit(round->engine, &running->task);
}

/* Waits for the oldest job. One that has had most of the time in vain counts as too big, or else
 * short runs would start it over for ever. */
static bool end_job(Round *round) {
    const Effort *effort = round->effort;
    Running *running = &round->running[round->ended++ % effort->threads];
    const Task *task = &running->task;
    engine_await(round->engine, &running->task);
    Microseconds time = clock_now() - running->start;
    Record *record = &running->record;
    record->kind = task->lower >= task->goal  ? RECORD_YES
                   : task->upper < task->goal ? RECORD_NO
                                              : RECORD_BIG;
    record->nodes = (long long)task->nodes;
    record->milliseconds = (time + MILLISECOND / 2) / MILLISECOND;
    round->is_over |= round->ends_at_surprise && record->kind != RECORD_YES;
    if (record->kind == RECORD_BIG && atomic_load(&effort->signals->stop) &&
        time < effort->time / 2)
        return true;
    return proof_record(round->proof, record, round->error);
}

static void shuffle(Record *jobs, size_t count, Random random) {
    for (; count > 1; count--) {
        size_t other = random_below(&random, count);
        Record last = jobs[count - 1];
        jobs[count - 1] = jobs[other];
        jobs[other] = last;
    }
}

static bool work_round(Round *round) {
    const Effort *effort = round->effort;
    Proof *proof = round->proof;
    if (effort->sample >= 0) {
        shuffle(proof->jobs, proof->job_count, (Random){effort->seed});
        proof->firm_jobs = 0;
    }
    round->running = malloc(effort->threads * sizeof *round->running);
    if (!round->running) system_fail("out of memory");
    bool ok = true;
    round->is_over = false;
    size_t end = round->ends_at_surprise && proof->firm_jobs ? proof->firm_jobs : proof->job_count;
    for (size_t i = effort->shard.index; i < end; i += effort->shard.count) {
        size_t left = (proof->job_count - i - 1) / effort->shard.count + 1;
        effort->listener("job", round->ended, round->started + left);
        if (round->started - round->ended == (size_t)effort->threads) ok = end_job(round);
        if (!ok || round->is_over || atomic_load(&effort->signals->stop)) break;
        start_job(round, &proof->jobs[i]);
    }
    while (ok && round->ended < round->started) ok = end_job(round);
    if (!ok) atomic_store(&effort->signals->stop, true);
    while (round->ended < round->started)
        engine_await(round->engine, &round->running[round->ended++ % effort->threads].task);
    free(round->running);
    return ok;
}

bool proof_work(Proof *proof, Engine *engine, const Effort *effort, Error *error) {
    proof_log_as_shard(proof, effort->shard.index + 1);
    return work_round(&(Round){proof, engine, effort, .error = error});
}

bool proof_run(Proof *proof, Engine *engine, const Effort *effort, Error *error) {
    Round round = {proof, engine, effort, .ends_at_surprise = true, .error = error};
    Microseconds due = 0; /* the list on the disk is only for `status`, and slow to replace */
    for (bool goes_on = true; goes_on;) {
        size_t before = round.ended;
        if (!proof_plan(proof, engine, effort, error)) return false;
        if (clock_now() >= due) {
            if (!proof_write_jobs(proof, error)) return false;
            due = clock_now() + SECOND;
        }
        if (!work_round(&round)) return false;
        goes_on = round.ended > before && !atomic_load(&effort->signals->stop);
    }
    return proof_write_jobs(proof, error);
}
