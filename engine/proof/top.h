/* The top of a proof, as a book to play from. */
#ifndef PROOF_TOP_H
#define PROOF_TOP_H

#include "fourfold.h"
#include "proof/proof.h"

/* Adds what is proven above the jobs to the repertoire at `path`, which may be new. A job records
 * no move, so those of up to `plies` that the side to move wins are solved again. */
bool top_write_book(LongProof *proof, Engine *engine, int plies, const char *path, Error *error);

#endif
