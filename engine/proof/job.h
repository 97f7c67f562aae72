/* Puts one question to the solver, in a series of tasks.
 *
 * A search for any win at all can wander for hours past one that is six moves away. So a question
 * that takes a while is interrupted, for a small share of its nodes, to look for a quick win of
 * either side. The table keeps what the interrupted task has found. */
#ifndef PROOF_JOB_H
#define PROOF_JOB_H

#include "fourfold.h"
#include "proof/place.h"

typedef enum { ASK_GOAL, ASK_QUICK_WIN, ASK_QUICK_LOSS, ASKS } JobAsk;

typedef struct {
    Task task;         /* the one to be run next, and in the end the last */
    Cessions cessions; /* the task's */
    Verdict verdict;
    uint64_t nodes;

    /* The job's own. */
    Cessions given;
    Goal goal;
    uint64_t max_nodes, turn;
    JobAsk ask;
    bool is_settled[ASKS];
} ProofJob;

/* The least score of a win that counts as quick. */
int quick_score(const Board *board);

/* `task` has cessions, and a goal of a win or a draw. The job must stay in place. */
void job_start(ProofJob *job, Task task);

/* Call it when the task has ended. Returns whether there is another to be run. */
bool job_goes_on(ProofJob *job);

/* Runs the whole job on the calling thread. */
void job_solve(ProofJob *job, Engine *engine, Task task);

#endif
