/* Has the solver answer the jobs of a plan, and records each answer as it comes. */
#ifndef PROOF_WORK_H
#define PROOF_WORK_H

#include "proof/guess.h"

/* Lists the next jobs in the folder. */
bool proof_plan(const Workshop *shop);

/* Does the listed jobs of one shard. */
bool proof_work(const Workshop *shop);

/* Plans and works in turn, until there is a result, the time is up or the sample is complete. */
bool proof_run(const Workshop *shop);

#endif
