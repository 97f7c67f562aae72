/* The jobs that are running on the engine's threads. They end in any order. */
#ifndef PROOF_CREW_H
#define PROOF_CREW_H

#include <pthread.h>

#include "proof/fact.h"
#include "proof/job.h"

typedef struct {
    struct Crew *crew;
    bool is_taken;
    Fact question;
    ProofJob job;
    Signals signals; /* to stop this job alone */
    pthread_t waiter;
    bool has_ended; /* its task; under the crew's lock */
} Berth;

typedef struct Crew {
    Engine *engine;
    Signals *signals; /* stop all jobs */
    Berth *berths;
    int size, busy;
    pthread_mutex_t lock;
    pthread_cond_t task_ended;
} Crew;

/* `threads` is how many the engine has. */
void crew_init(Crew *crew, Engine *engine, int threads, Signals *signals);

/* Stops and drops the jobs that are left. */
void crew_destroy(Crew *crew);

/* A berth must be free. */
void crew_start(Crew *crew, const Fact *question, const Place *place, uint64_t max_nodes);

/* Waits for a job to end, and frees its berth, which stays valid until the next start. */
const Berth *crew_await(Crew *crew);

#endif
