/* A thread's part in the solver: it asks the prover a question, and lets idle threads join in. */
#ifndef SOLVER_WORKER_H
#define SOLVER_WORKER_H

#include "solver/kernels.h"
#include "threads/budget.h"
#include "threads/thread_pool.h"

typedef struct Worker {
    Prover prover; /* first, so that a poll finds its worker */
    ThreadPool *pool;
    const SolverContext *context;
    struct Worker *all;
    struct Inquiry *inquiry; /* what it is working on */
    Budget budget;           /* its own copy of the inquiry's */
    uint64_t last_node;      /* its count at which to give up */
} Worker;

/* A new pool, and a worker for each of its thread numbers. They read `context` afresh for each
 * question. NULL on failure. */
Worker *workers_create(int threads, const SolverContext *context, Error *error);
void workers_destroy(Worker *workers);

/* Empties the threads' own tables. */
void workers_forget(Worker *workers);

/* Returns false if the budget runs out, or a thread has searched `max_nodes`, before the answer. */
bool worker_prove(Worker *worker, const Question *question, Budget *budget, uint64_t max_nodes,
                  Answer *answer);

#endif
