/* Walks the top of the proof that is expected, depth first, and finds the jobs at its leaves. */
#ifndef PROOF_PLAN_H
#define PROOF_PLAN_H

#include "proof/guess.h"

/* Replaces the proof's list of jobs with all that the expected proof needs, and splits until there
 * are about `jobs`. Once the time is up it splits no more. */
bool plan_all_jobs(const Workshop *shop, double jobs);

/* The same, but it splits nothing and does not ask the engine. */
bool plan_open_jobs(const Workshop *shop);

/* Replaces it with the next jobs to be done, at most `most`. It passes over those that are running,
 * and lists none that an earlier one is likely to make needless. */
bool plan_next_jobs(const Workshop *shop, size_t most);

#endif
