/* Writes a finished proof out for the checker. The top comes from the tree. Within a job it asks
 * the solver only for moves, so it does not depend on how the solver reasons. */
#ifndef PROOF_CERTIFICATE_H
#define PROOF_CERTIFICATE_H

#include <stdio.h>

#include "proof/effort.h"
#include "proof/proof.h"

/* The jobs that the result rests on, counted from 0 in the order of the certificate. */
typedef struct {
    long long all;
    long long begin, end; /* the shard's, which are neighbours since those share most positions */
    long long wanted;     /* of those, so many are written out */
} JobChoice;

JobChoice certificate_choose_jobs(LongProof *proof, const Effort *effort);

/* Jobs outside the effort's shard and sample become gaps. `memory` is what the writer, and again
 * the checker, may take to merge transpositions. */
bool certificate_write(LongProof *proof, Engine *engine, const Effort *effort, size_t memory,
                       FILE *out, Error *error);

#endif
