/* How much a plan, a round of work or a check is to take on. */
#ifndef JOBS_PROOF_EFFORT_H
#define JOBS_PROOF_EFFORT_H

#include "base/text.h"
#include "fourfold.h"
#include "jobs/progress.h"

typedef struct {
    int jobs;            /* a new plan splits until it has about this many */
    long long job_nodes; /* a job that needs more is split */
    int threads;         /* that the engine has */
    Shard shard;
    long long sample; /* so many random jobs, in work of each ply; negative for all */
    uint64_t seed;
    Signals *signals;           /* stops when the time is up */
    Microseconds time;          /* from the start until then */
    ProgressListener *listener; /* hears of jobs; their total may change */
} Effort;

#endif
