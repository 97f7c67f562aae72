/* Guesses the top of a proof with the engine's best play, and lists its leaves as jobs. */
#ifndef JOBS_PROOF_PLAN_H
#define JOBS_PROOF_PLAN_H

#include "jobs/proof/effort.h"
#include "jobs/proof/proof.h"

/* Replaces the proof's jobs in memory. There are none if the result is known, or the time is up. */
bool proof_plan(Proof *proof, Engine *engine, const Effort *effort, Error *error);

#endif
