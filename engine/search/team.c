#include "search/team.h"

#include <string.h>

#include "kernel/pages.h"

enum { NODES_BETWEEN_POLLS = 512, STACK_BYTES = 4 << 20 };

/* A question in progress. It lives on the stack of its owner, who outstays every helper. */
typedef struct Posting {
    const Question *question;
    const Budget *budget;
    uint64_t max_nodes; /* for each thread */
    bool listed;
    atomic_bool joined, closed;
    /* Under the lock once listed. */
    struct Posting *next;
    int helpers;
    uint64_t helper_nodes;
    bool answered;
    Answer answer;
} Posting;

struct Team {
    size_t bytes;
    TaskRunner *run_task;
    int size;    /* how many threads may search at once */
    int started; /* none in a team of one, where the caller does all the work */
    pthread_mutex_t lock;
    pthread_cond_t work_arrived, helper_left, task_done;
    Task *first_task, *last_task;
    Posting *postings;
    bool dissolving;
    Worker workers[]; /* the caller's, then one for each started thread */
};

/* Sets the next poll, unless this thread is done with the question. */
static bool carry_on(Worker *worker) {
    Prover *prover = &worker->prover;
    uint64_t left = worker->last_node - prover->nodes;
    prover->next_poll = prover->nodes + (left < NODES_BETWEEN_POLLS ? left : NODES_BETWEEN_POLLS);
    return left && !atomic_load(&worker->posting->closed);
}

static bool prove(Worker *worker, Posting *posting, Poll *poll, Answer *answer) {
    const Means *means = worker->means;
    uint64_t nodes = worker->prover.nodes;
    worker->last_node =
        posting->max_nodes > UINT64_MAX - nodes ? UINT64_MAX : nodes + posting->max_nodes;
    worker->posting = posting;
    worker->budget = *posting->budget;
    worker->prover.poll = poll;
    carry_on(worker);
    bool answered = means->kernel->prove[board_kind(posting->question->board->geometry)](
        &worker->prover, means, posting->question, answer);
    worker->posting = NULL;
    return answered;
}

/* The first answer stands. Call under the lock. */
static void close_posting(Posting *posting, bool answered, Answer answer) {
    if (answered && !posting->answered) {
        posting->answered = true;
        posting->answer = answer;
    }
    atomic_store(&posting->closed, true);
}

static bool poll_as_helper(Prover *prover) {
    Worker *worker = (Worker *)prover;
    return carry_on(worker) && !budget_is_spent(&worker->budget);
}

/* Call under the lock, which is let go meanwhile. */
static void help(Worker *worker, Posting *posting) {
    Team *team = worker->team;
    posting->helpers++;
    atomic_store(&posting->joined, true);
    pthread_mutex_unlock(&team->lock);
    Answer answer = {0};
    uint64_t before = worker->prover.nodes;
    worker->prover.has_company = true;
    bool answered = prove(worker, posting, poll_as_helper, &answer);
    pthread_mutex_lock(&team->lock);
    close_posting(posting, answered, answer);
    posting->helper_nodes += worker->prover.nodes - before;
    if (--posting->helpers == 0) pthread_cond_broadcast(&team->helper_left);
}

static Posting *neediest_posting(Team *team) {
    Posting *neediest = NULL;
    for (Posting *posting = team->postings; posting; posting = posting->next) {
        if (atomic_load(&posting->closed) || posting->helpers == team->size - 1) continue;
        if (!neediest || posting->helpers <= neediest->helpers) neediest = posting;
    }
    return neediest;
}

/* Call under the lock, which is let go meanwhile. */
static void run_first_task(Worker *worker) {
    Team *team = worker->team;
    Task *task = team->first_task;
    team->first_task = task->next;
    pthread_mutex_unlock(&team->lock);
    team->run_task(worker, task);
    pthread_mutex_lock(&team->lock);
    task->done = true;
    pthread_cond_broadcast(&team->task_done);
}

static void *work(void *argument) {
    Worker *worker = argument;
    Team *team = worker->team;
    pthread_mutex_lock(&team->lock);
    while (!team->dissolving) {
        Posting *posting = team->first_task ? NULL : neediest_posting(team);
        if (posting)
            help(worker, posting);
        else if (team->first_task)
            run_first_task(worker);
        else
            pthread_cond_wait(&team->work_arrived, &team->lock);
    }
    pthread_mutex_unlock(&team->lock);
    return NULL;
}

static void list_posting(Team *team, Posting *posting) {
    pthread_mutex_lock(&team->lock);
    posting->listed = true;
    posting->next = team->postings;
    team->postings = posting;
    pthread_cond_broadcast(&team->work_arrived);
    pthread_mutex_unlock(&team->lock);
}

static void unlist_posting(Team *team, Posting *posting, bool answered, Answer answer) {
    pthread_mutex_lock(&team->lock);
    close_posting(posting, answered, answer);
    Posting **link = &team->postings;
    while (*link != posting) link = &(*link)->next;
    *link = posting->next;
    while (posting->helpers) pthread_cond_wait(&team->helper_left, &team->lock);
    pthread_mutex_unlock(&team->lock);
}

/* Most questions are answered before the first poll, and so never wake another thread. */
static bool poll_as_owner(Prover *prover) {
    Worker *worker = (Worker *)prover;
    Posting *posting = worker->posting;
    if (!carry_on(worker) || budget_is_spent(&worker->budget)) return false;
    if (!posting->listed && worker->team->size > 1) list_posting(worker->team, posting);
    prover->has_company = atomic_load(&posting->joined);
    return true;
}

bool team_prove(Worker *worker, const Question *question, Budget *budget, uint64_t max_nodes,
                Answer *answer) {
    Team *team = worker->team;
    Prover *prover = &worker->prover;
    if (budget_is_spent(budget)) return false;
    uint64_t own_share = (budget_nodes_left(budget) - 1) / team->size + 1;
    if (max_nodes > own_share) max_nodes = own_share;
    uint64_t before = prover->nodes;
    Posting posting = {.question = question, .budget = budget, .max_nodes = max_nodes};

    prover->has_company = false;
    bool answered = prove(worker, &posting, poll_as_owner, answer);
    if (posting.listed) {
        unlist_posting(team, &posting, answered, *answer);
        answered = posting.answered;
        *answer = posting.answer;
    }
    budget->timed_from = worker->budget.timed_from;
    budget->nodes += prover->nodes - before + posting.helper_nodes;
    return answered;
}

void team_submit(Team *team, Task *task) {
    task->next = NULL;
    task->done = false;
    pthread_mutex_lock(&team->lock);
    *(team->first_task ? &team->last_task->next : &team->first_task) = task;
    team->last_task = task;
    pthread_cond_signal(&team->work_arrived);
    pthread_mutex_unlock(&team->lock);
}

void team_await(Team *team, Task *task) {
    pthread_mutex_lock(&team->lock);
    while (!task->done) {
        if (team->started)
            pthread_cond_wait(&team->task_done, &team->lock);
        else
            run_first_task(team_caller(team));
    }
    pthread_mutex_unlock(&team->lock);
}

void team_forget(Team *team) {
    for (int i = 0; i <= team->started; i++)
        team->workers[i].prover.must_forget = team->workers[i].prover.nodes > 0;
}

Worker *team_caller(Team *team) { return &team->workers[0]; }

/* Returns 0 or an error number. */
static int start_threads(Team *team, int count) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    int failure = 0;
    while (team->started < count && !failure) {
        Worker *worker = &team->workers[team->started + 1];
        failure = pthread_create(&worker->thread, &attributes, work, worker);
        if (!failure) team->started++;
    }
    pthread_attr_destroy(&attributes);
    return failure;
}

Team *team_create(int threads, const Means *means, TaskRunner *run_task, Error *error) {
    int to_start = threads > 1 ? threads : 0;
    size_t bytes = sizeof(Team) + (to_start + 1) * sizeof(Worker);
    Team *team = pages_allocate(bytes);
    if (!team) {
        error_set(error, "cannot start %d threads: not enough memory", threads);
        return NULL;
    }
    team->bytes = bytes;
    team->run_task = run_task;
    team->size = threads;
    pthread_mutex_init(&team->lock, NULL);
    pthread_cond_init(&team->work_arrived, NULL);
    pthread_cond_init(&team->helper_left, NULL);
    pthread_cond_init(&team->task_done, NULL);
    for (int i = 0; i <= to_start; i++) {
        team->workers[i].team = team;
        team->workers[i].means = means;
    }

    int failure = start_threads(team, to_start);
    if (!failure) return team;
    error_set(error, "cannot start %d threads: %s", threads, strerror(failure));
    team_destroy(team);
    return NULL;
}

void team_destroy(Team *team) {
    if (!team) return;
    pthread_mutex_lock(&team->lock);
    team->dissolving = true;
    pthread_cond_broadcast(&team->work_arrived);
    pthread_mutex_unlock(&team->lock);
    for (int i = 1; i <= team->started; i++) pthread_join(team->workers[i].thread, NULL);
    pthread_cond_destroy(&team->task_done);
    pthread_cond_destroy(&team->helper_left);
    pthread_cond_destroy(&team->work_arrived);
    pthread_mutex_destroy(&team->lock);
    pages_free(team, team->bytes);
}
