/* What the engine can tell the plan about the steps of a question that is split. `place` is the
 * question's. */
#ifndef PROOF_GUESS_H
#define PROOF_GUESS_H

#include "proof/choice.h"
#include "proof/effort.h"
#include "proof/proof.h"

typedef struct {
    LongProof *proof;
    Engine *engine;
    const Effort *effort;
    Error *error;
} Workshop;

/* Ranks the steps as the solver does, and records the answers that it has at hand. Does nothing if
 * that was done for a stake of about this many nodes. */
bool survey_steps(const Workshop *shop, const Place *place, Prospect prospect, double stake);

/* Has the engine's play reconsider the first move, if `stake` nodes hang on it and that is far more
 * than when it last did. */
bool guess_move(const Workshop *shop, const Place *place, Prospect prospect, double stake);

/* Records what the table knows along the line on which a job gave up, for other processes. */
bool salvage_job(const Workshop *shop, Place place, Goal goal);

#endif
