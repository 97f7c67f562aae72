/* How much a plan, a round of work or a check is to take on. */
#ifndef PROOF_EFFORT_H
#define PROOF_EFFORT_H

#include "base/text.h"
#include "fourfold.h"

/* Hears how many jobs have been dealt with, and what part of the work that is; 0 if unknown. */
typedef void JobListener(uint64_t jobs, double share);

typedef struct {
    int jobs;            /* the proof is cut into about this many */
    long long job_nodes; /* a job that needs more is split */
    int threads;         /* that the engine has */
    Shard shard;
    long long sample; /* so many random jobs, in work of each ply; negative for all */
    uint64_t seed;
    Signals *signals; /* stop when the time is up */
    JobListener *listener;
} Effort;

#endif
