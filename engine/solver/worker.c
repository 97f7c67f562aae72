#include "solver/worker.h"

#include "base/pages.h"

enum { NODES_BETWEEN_POLLS = 512 };

/* Where fresh memory is slow, the fault on one huge page can take a good part of this. */
#define HURRIED_TIME (30 * MILLISECOND)

/* A question in progress. It lives on the stack of its owner, who outstays every helper. */
typedef struct Proof {
    Posting posting; /* first, so that a helper finds its proof */
    Worker *owner;
    const Question *question;
    const Budget *budget;
    uint64_t max_nodes; /* for each thread */
    bool is_posted;
    _Atomic uint64_t nodes;
    atomic_bool answered;
    Answer answer; /* the first to be found */
} Proof;

/* Sets the next poll, unless this thread is done with the question. */
static bool carry_on(Worker *worker) {
    Prover *prover = &worker->prover;
    uint64_t left = worker->last_node - prover->nodes;
    prover->next_poll = prover->nodes + (left < NODES_BETWEEN_POLLS ? left : NODES_BETWEEN_POLLS);
    return left && !atomic_load(&worker->proof->posting.closed);
}

/* Most questions are answered before the first poll, and so never wake another thread. */
static bool poll(Prover *prover) {
    Worker *worker = (Worker *)prover;
    Proof *proof = worker->proof;
    if (!carry_on(worker) || budget_is_spent(&worker->budget)) return false;
    if (worker == proof->owner && !proof->is_posted && thread_pool_size(worker->pool) > 1) {
        proof->is_posted = true;
        thread_pool_post(worker->pool, &proof->posting);
    }
    prover->is_hurried = budget_time_left(&worker->budget) < HURRIED_TIME;
    prover->has_company = atomic_load(&proof->posting.joined);
    return true;
}

static void prove(Worker *worker, Proof *proof) {
    Prover *prover = &worker->prover;
    uint64_t before = prover->nodes;
    worker->last_node =
        proof->max_nodes > UINT64_MAX - before ? UINT64_MAX : before + proof->max_nodes;
    worker->proof = proof;
    worker->budget = *proof->budget;
    worker->advisor.evaluator = worker->context->evaluator;
    prover->poll = poll;
    prover->has_company = worker != proof->owner;
    prover->is_hurried = proof->budget->allowed != INT64_MAX;
    carry_on(worker);
    Prove *kernel = kernel_prover(worker->context->kernel, proof->question->board->geometry);
    Answer answer;
    if (kernel(prover, worker->context, proof->question, &answer) &&
        !atomic_exchange(&proof->answered, true))
        proof->answer = answer;
    proof->nodes += prover->nodes - before;
    worker->proof = NULL;
}

static void help(Posting *posting, int thread) {
    Proof *proof = (Proof *)posting;
    prove(&proof->owner->all[thread], proof);
}

static bool try_to_prove(Worker *worker, const Question *question, Budget *budget,
                         uint64_t max_nodes, Answer *answer) {
    Proof proof = {.posting.help = help,
                   .owner = worker,
                   .question = question,
                   .budget = budget,
                   .max_nodes = max_nodes};
    prove(worker, &proof);
    if (proof.is_posted) thread_pool_withdraw(worker->pool, &proof.posting);
    budget->timed_from = worker->budget.timed_from;
    budget->nodes += proof.nodes;
    *answer = proof.answer;
    return proof.answered;
}

/* Any thread may join, so each gets only its share of the budget. Further tries spend the shares of
 * those that did not. */
bool worker_prove(Worker *worker, const Question *question, Budget *budget, uint64_t max_nodes,
                  Answer *answer) {
    while (max_nodes && !budget_is_spent(budget)) {
        uint64_t share = (budget_nodes_left(budget) - 1) / thread_pool_size(worker->pool) + 1;
        if (share > max_nodes) share = max_nodes;
        if (try_to_prove(worker, question, budget, share, answer)) return true;
        max_nodes -= share;
    }
    return false;
}

static int count_workers(int threads) { return threads > 1 ? threads + 1 : 1; }

void workers_forget(Worker *workers) {
    for (int i = 0; i < count_workers(thread_pool_size(workers->pool)); i++)
        workers[i].prover.must_forget = workers[i].prover.nodes > 0;
}

Worker *workers_create(int threads, const SolverContext *context, Error *error) {
    int count = count_workers(threads);
    ThreadPool *pool = thread_pool_create(threads, error);
    if (!pool) return NULL;
    Worker *workers = pages_allocate(count * sizeof(Worker));
    if (!workers) {
        thread_pool_destroy(pool);
        error_set(error, "cannot start %d threads: not enough memory", threads);
        return NULL;
    }
    for (int i = 0; i < count; i++) {
        workers[i].pool = pool;
        workers[i].context = context;
        workers[i].all = workers;
        workers[i].prover.advisor = &workers[i].advisor;
    }
    return workers;
}

void workers_destroy(Worker *workers) {
    if (!workers) return;
    int count = count_workers(thread_pool_size(workers->pool));
    thread_pool_destroy(workers->pool);
    pages_free(workers, count * sizeof(Worker));
}
