#include "proof/work.h"

#include <math.h>

#include "base/random.h"
#include "proof/crew.h"
#include "proof/forecast.h"
#include "proof/plan.h"

/* `run` splits no job that takes fewer nodes, unless it is told to. */
enum { LEAST_JOB_NODES = 1 << 18 };

typedef struct {
    const Workshop *shop;
    Crew crew;
    bool keeps_table; /* the parts of a job that is split will be done by this process */
    size_t ended;
    double earlier_nodes; /* of other processes */
} Shift;

static bool is_stopped(const Workshop *shop) { return atomic_load(&shop->effort->signals->stop); }

static TreeQuestion *question_of(LongProof *proof, const Place *place, const Fact *job) {
    return &tree_node(&proof->tree, place)->goals[job->value];
}

static void start_job(Shift *shift, const Fact *job, double max_nodes) {
    Place place = proof_place(shift->shop->proof, job);
    question_of(shift->shop->proof, &place, job)->is_running = true;
    crew_start(&shift->crew, job, &place, (uint64_t)max_nodes);
}

static void stop_needless_jobs(Shift *shift) {
    Crew *crew = &shift->crew;
    for (Berth *berth = crew->berths; berth < crew->berths + crew->size; berth++)
        if (berth->is_taken && !proof_needs_job(shift->shop->proof, &berth->question))
            atomic_store(&berth->signals.stop, true);
}

/* A job that is stopped counts as too big, or else short runs would start it over for ever. */
static bool end_job(Shift *shift) {
    const Workshop *shop = shift->shop;
    const Berth *berth = crew_await(&shift->crew);
    Fact fact = berth->question;
    Place place = proof_place(shop->proof, &fact);
    question_of(shop->proof, &place, &fact)->is_running = false;
    Verdict verdict = berth->job.verdict;
    fact.kind = verdict == VERDICT_YES ? FACT_YES : verdict == VERDICT_NO ? FACT_NO : FACT_BIG;
    fact.nodes = (long long)berth->job.nodes;
    if (fact.kind == FACT_BIG && !fact.nodes) return true;
    shift->ended++;
    bool is_worth_salvaging = fact.kind == FACT_BIG && fact.nodes >= LEAST_JOB_NODES &&
                              (!shift->keeps_table || is_stopped(shop)) &&
                              proof_needs_job(shop->proof, &fact);
    if (!proof_record(shop->proof, fact, shop->error)) return false;
    if (is_worth_salvaging && !salvage_job(shop, place, fact.value)) return false;
    stop_needless_jobs(shift);
    return true;
}

static bool write_jobs(const Workshop *shop) {
    const LongProof *proof = shop->proof;
    return folder_replace_jobs(&proof->folder, proof->jobs, proof->job_count, shop->error);
}

bool proof_plan(const Workshop *shop) {
    return plan_all_jobs(shop, shop->effort->jobs) && write_jobs(shop);
}

/* Working through a list */

static void shuffle(Fact *jobs, size_t count, Random random) {
    for (; count > 1; count--) {
        size_t other = random_below(&random, count);
        Fact last = jobs[count - 1];
        jobs[count - 1] = jobs[other];
        jobs[other] = last;
    }
}

static bool fits_the_sample(const Shift *shift, const Fact *job) {
    const LongProof *proof = shift->shop->proof;
    const Crew *crew = &shift->crew;
    if (shift->shop->effort->sample < 0) return true;
    int ply = proof_place(proof, job).board.ply;
    long long taken = proof->tried[ply];
    for (const Berth *berth = crew->berths; berth < crew->berths + crew->size; berth++)
        taken += berth->is_taken && berth->job.task.board.ply == ply;
    return taken < shift->shop->effort->sample;
}

static bool work_through_list(Shift *shift) {
    const Effort *effort = shift->shop->effort;
    LongProof *proof = shift->shop->proof;
    size_t count = 0;
    for (size_t i = effort->shard.index; i < proof->job_count; i += effort->shard.count)
        proof->jobs[count++] = proof->jobs[i];
    proof->job_count = count;
    if (effort->sample >= 0) shuffle(proof->jobs, count, (Random){effort->seed});
    for (size_t i = 0; i < count && !is_stopped(shift->shop); i++) {
        effort->listener(shift->ended, (double)i / (double)count);
        if (proof_needs_job(proof, &proof->jobs[i]) && fits_the_sample(shift, &proof->jobs[i]))
            start_job(shift, &proof->jobs[i], (double)effort->job_nodes);
        if (shift->crew.busy == shift->crew.size && !end_job(shift)) return false;
    }
    while (shift->crew.busy)
        if (!end_job(shift)) return false;
    return true;
}

static bool sample_each_ply(Shift *shift) {
    size_t before;
    do {
        before = shift->ended;
        if (!plan_all_jobs(shift->shop, shift->shop->effort->jobs) || !work_through_list(shift))
            return false;
    } while (shift->ended > before && !is_stopped(shift->shop));
    return true;
}

/* Planning after every job */

/* The table keeps what a job has done when it is split, so jobs can grow with the proof. Then their
 * number stays small, and so does the part that a crash can cost. */
static double next_job_nodes(const Workshop *shop) {
    double share = shop->proof->total.nodes / shop->effort->jobs;
    return fmin(fmax(share, LEAST_JOB_NODES), (double)shop->effort->job_nodes);
}

/* The list on the disk is only for `status` and `work`, and slow to replace. */
static bool publish(const Shift *shift) {
    const Workshop *shop = shift->shop;
    if (!plan_open_jobs(shop)) return false;
    double left = proof_forecast(shop->proof).left.nodes;
    double spent = shop->proof->total.nodes - shift->earlier_nodes;
    shop->effort->listener(shift->ended, left > 0 ? spent / (spent + left) : 0);
    return write_jobs(shop);
}

static bool run_depth_first(Shift *shift) {
    const Workshop *shop = shift->shop;
    Crew *crew = &shift->crew;
    for (Microseconds due = clock_now() + SECOND;;) {
        if (!is_stopped(shop)) {
            if (!plan_next_jobs(shop, crew->size - crew->busy)) return false;
            for (size_t i = 0; i < shop->proof->job_count; i++)
                start_job(shift, &shop->proof->jobs[i], next_job_nodes(shop));
        }
        if (!crew->busy) return true;
        if (clock_now() >= due) {
            if (!publish(shift)) return false;
            due = clock_now() + SECOND;
        }
        if (!end_job(shift)) return false;
    }
}

static bool work_shift(Shift shift, bool (*work)(Shift *shift)) {
    shift.earlier_nodes = shift.shop->proof->total.nodes;
    crew_init(&shift.crew, shift.shop->engine, shift.shop->effort->threads,
              shift.shop->effort->signals);
    bool ok = work(&shift) && (!shift.keeps_table || publish(&shift));
    shift.shop->effort->listener(shift.ended, 0);
    crew_destroy(&shift.crew);
    return ok;
}

bool proof_work(const Workshop *shop) {
    return work_shift((Shift){shop, .keeps_table = false}, work_through_list);
}

bool proof_run(const Workshop *shop) {
    return work_shift((Shift){shop, .keeps_table = true},
                      shop->effort->sample >= 0 ? sample_each_ply : run_depth_first);
}
