/* Has the solver answer the jobs of a plan, and records each answer as it comes. */
#ifndef JOBS_PROOF_WORK_H
#define JOBS_PROOF_WORK_H

#include "jobs/proof/effort.h"
#include "jobs/proof/proof.h"

/* Does the jobs of one shard. */
bool proof_work(Proof *proof, Engine *engine, const Effort *effort, Error *error);

/* Plans and works in turn, until there is a result, the time is up or the sample is complete. */
bool proof_run(Proof *proof, Engine *engine, const Effort *effort, Error *error);

#endif
