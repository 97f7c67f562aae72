/* How much a plan or a round of work is to take on. */
#ifndef JOBS_PROOF_EFFORT_H
#define JOBS_PROOF_EFFORT_H

#include "base/text.h"
#include "fourfold.h"

typedef struct {
    int jobs;            /* a new plan splits until it has about this many */
    long long job_nodes; /* a job that needs more is split */
    int threads;         /* that the engine has */
    Shard shard;
    long long sample; /* at most this many jobs of each ply, taken at random; negative for all */
    uint64_t seed;
    Signals *signals;  /* stops when the time is up */
    Microseconds time; /* from the start until then */
} Effort;

#endif
