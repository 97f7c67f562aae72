#include "solver/worker.h"

#include "base/pages.h"

enum { NODES_BETWEEN_POLLS = 512 };

/* Where fresh memory is slow, the fault on one huge page can take a good part of this. */
#define HURRIED_TIME (30 * MILLISECOND)

/* A question in progress. It lives on the stack of its owner, who outstays every helper. */
typedef struct Inquiry {
    Posting posting; /* first, so that a helper finds its proof */
    Worker *owner;
    const Question *question;
    const Budget *budget;
    uint64_t max_nodes; /* for each thread */
    bool is_posted;
    _Atomic uint64_t nodes;
    atomic_bool answered;
    Answer answer; /* the first to be found */
} Inquiry;

/* Sets the next poll, unless this thread is done with the question. */
static bool carry_on(Worker *worker) {
    Prover *prover = &worker->prover;
    uint64_t left = worker->last_node - prover->nodes;
    prover->next_poll = prover->nodes + (left < NODES_BETWEEN_POLLS ? left : NODES_BETWEEN_POLLS);
    return left && !atomic_load(&worker->inquiry->posting.closed);
}

/* Most questions are answered before the first poll, and so never wake another thread. */
static bool poll(Prover *prover) {
    Worker *worker = (Worker *)prover;
    Inquiry *inquiry = worker->inquiry;
    if (!carry_on(worker) || budget_is_spent(&worker->budget)) return false;
    if (worker == inquiry->owner && !inquiry->is_posted && !inquiry->question->order_stake &&
        thread_pool_size(worker->pool) > 1) {
        inquiry->is_posted = true;
        thread_pool_post(worker->pool, &inquiry->posting);
    }
    prover->is_hurried = budget_time_left(&worker->budget) < HURRIED_TIME;
    prover->has_company = atomic_load(&inquiry->posting.joined);
    return true;
}

static void prove(Worker *worker, Inquiry *inquiry) {
    Prover *prover = &worker->prover;
    uint64_t before = prover->nodes;
    worker->last_node =
        inquiry->max_nodes > UINT64_MAX - before ? UINT64_MAX : before + inquiry->max_nodes;
    worker->inquiry = inquiry;
    worker->budget = *inquiry->budget;
    prover->poll = poll;
    prover->has_company = worker != inquiry->owner;
    prover->is_hurried = inquiry->budget->allowed != INT64_MAX;
    carry_on(worker);
    Prove *kernel = kernel_prover(worker->context->kernel, inquiry->question->board->geometry);
    Answer answer;
    if (kernel(prover, worker->context, inquiry->question, &answer) &&
        !atomic_exchange(&inquiry->answered, true))
        inquiry->answer = answer;
    inquiry->nodes += prover->nodes - before;
    worker->inquiry = NULL;
}

static void help(Posting *posting, int thread) {
    Inquiry *inquiry = (Inquiry *)posting;
    prove(&inquiry->owner->all[thread], inquiry);
}

static bool try_to_prove(Worker *worker, const Question *question, Budget *budget,
                         uint64_t max_nodes, Answer *answer) {
    Inquiry inquiry = {.posting.help = help,
                       .owner = worker,
                       .question = question,
                       .budget = budget,
                       .max_nodes = max_nodes};
    prove(worker, &inquiry);
    if (inquiry.is_posted) thread_pool_withdraw(worker->pool, &inquiry.posting);
    budget->timed_from = worker->budget.timed_from;
    budget->nodes += inquiry.nodes;
    *answer = inquiry.answer;
    return inquiry.answered;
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
    }
    return workers;
}

void workers_destroy(Worker *workers) {
    if (!workers) return;
    int count = count_workers(thread_pool_size(workers->pool));
    thread_pool_destroy(workers->pool);
    pages_free(workers, count * sizeof(Worker));
}
