/* The threads. Each takes a task of its own while there is one, and otherwise joins in a question
 * that another is asking. They meet under a lock only then: within a proof they share the table. */
#ifndef SEARCH_TEAM_H
#define SEARCH_TEAM_H

#include <pthread.h>

#include "kernel/kernel.h"
#include "search/budget.h"
#include "search/engine.h"

typedef struct Team Team;

/* One thread's place in the team. */
typedef struct {
    Prover prover; /* first, so that a poll finds its worker */
    Team *team;
    const Means *means;
    struct Posting *posting; /* what it is working on */
    Budget budget;           /* its own copy of the posting's */
    uint64_t last_node;      /* its count at which to give up */
    pthread_t thread;
} Worker;

typedef void TaskRunner(Worker *worker, Task *task);

/* Starts the threads. They read `means` afresh for each question. NULL on failure. */
Team *team_create(int threads, const Means *means, TaskRunner *run_task, Error *error);

/* Lets running tasks finish, and drops those that wait. */
void team_destroy(Team *team);

/* Empties the threads' own tables. */
void team_forget(Team *team);

/* The worker for the thread that calls the engine. */
Worker *team_caller(Team *team);

/* Answers the question with the help of idle threads. Returns false if the budget runs out, or
 * a thread has searched `max_nodes`, first. */
bool team_prove(Worker *worker, const Question *question, Budget *budget, uint64_t max_nodes,
                Answer *answer);

void team_submit(Team *team, Task *task);
void team_await(Team *team, Task *task);

#endif
